import { hc, type ClientResponse } from "hono/client";
import type { AppType } from "../worker";
import type { FailureCode } from "../worker/failure";
import type { Game } from "../worker/play/view";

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

export function createApi(): Api {
  const routes = hc<AppType>("/", {
    fetch: (input: RequestInfo | URL, init?: RequestInit) =>
      fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  }).api;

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
      // Locks exist only on https and localhost.
      const turn = previous.then(() => navigator.locks?.request("player", () => call(request)) ?? call(request));
      previous = turn.catch(() => undefined);
      return turn;
    },
  };
}
