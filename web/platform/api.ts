import { hc, type ClientResponse } from "hono/client";
import type { AppType, FailureCode, Game } from "../../worker/api";

const TIMEOUT_MS = 10_000;

type Routes = ReturnType<typeof hc<AppType>>["api"];

export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: FailureCode | "offline" = "offline",
    /** With `stale`: the game as it stands. */
    readonly game?: Game,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. It may also have succeeded already. */
  get passing(): boolean {
    return ["offline", "unavailable", "rate_limited", "internal"].includes(this.code);
  }
}

type Call = <Reply>(request: (routes: Routes) => Promise<ClientResponse<Reply, 200, "json">>) => Promise<Reply>;

export type Api = {
  call: Call;
  /** For requests that may create the player. They take turns, across tabs too, so that only one player is made. */
  callInTurn: Call;
};

const NEEDS_COOKIES = "The game needs cookies. Allow cookies for this site, then reload.";

export function createApi(): Api {
  /** The Idempotency-Key of each write that has not yet succeeded, so that sending it again creates nothing new. */
  const unsettled = new Map<string, string>();

  async function send(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
    const request = `${url} ${init.body}`;
    const headers = new Headers(init.headers);
    if (init.body) {
      unsettled.set(request, unsettled.get(request) ?? crypto.getRandomValues(new BigUint64Array(3)).join(""));
      headers.set("Idempotency-Key", unsettled.get(request)!);
    }
    const response = await fetch(url, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok)
      await response
        .clone()
        .json()
        .then(
          () => unsettled.delete(request),
          () => undefined,
        );
    return response;
  }
  const routes = hc<AppType>("/", { fetch: send }).api;

  const call: Call = async (request) => {
    const response = await request(routes).catch(() => undefined);
    const reply = await (response as Response | undefined)?.json().catch(() => undefined);
    if (response?.ok && reply) return reply;
    if (reply?.error?.code) throw new ApiError(reply.error.message, reply.error.code, reply.game);
    throw new ApiError(response ? "The server is not answering properly." : "No connection.");
  };

  let previous: Promise<unknown> = Promise.resolve();
  return {
    call,
    callInTurn(request) {
      // Locks exist only on https and localhost, and are denied where cookies are blocked.
      const turn = previous
        .then(() => navigator.locks?.request("player", () => call(request)) ?? call(request))
        .catch((error) => Promise.reject(error instanceof ApiError ? error : new ApiError(NEEDS_COOKIES, "forbidden")));
      previous = turn.catch(() => undefined);
      return turn;
    },
  };
}
