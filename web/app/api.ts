import type { ClientResponse, hc } from "hono/client";
import type { AppType, FailureCode, Game } from "../../worker/api";
import { INTERFACE_LANGUAGE } from "../text/language";
import { t } from "../text/t";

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
  get temporary(): boolean {
    return ["offline", "unavailable", "rate_limited", "internal"].includes(this.code);
  }
}

type Call = <Reply>(request: (routes: Routes) => Promise<ClientResponse<Reply, 200, "json">>) => Promise<Reply>;

export type Api = {
  call: Call;
  /** For requests that may create the player. They take turns, across tabs too, so that only one player is made. */
  callInTurn: Call;
};

type Inputs = { param?: Record<string, string>; query?: Record<string, string | undefined>; json?: unknown };

const NEEDS_COOKIES = t("The game needs cookies. Allow cookies for this site, then reload.");

export function createApi(credentials?: { Authorization: string }): Api {
  /** The Idempotency-Key of each write that has not yet succeeded, so that sending it again creates nothing new. */
  const unsettled = new Map<string, string>();

  async function send(method: string, path: string, { param, query = {}, json }: Inputs = {}): Promise<Response> {
    const search = `${new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined))}`;
    const url = path.replace(/:(\w+)[^/]*/g, (_, name) => encodeURIComponent(param![name]!)) + (search && `?${search}`);
    const body = JSON.stringify(json);
    const key = unsettled.get(url + body) ?? crypto.getRandomValues(new BigUint64Array(3)).join("");
    if (body) unsettled.set(url + body, key);
    const headers = {
      ...credentials,
      "Accept-Language": INTERFACE_LANGUAGE,
      ...(body && { "Content-Type": "application/json", "Idempotency-Key": key }),
    };
    const response = await fetch(url, { method, headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok)
      await response
        .clone()
        .json()
        .then(
          () => unsettled.delete(url + body),
          () => undefined,
        );
    return response;
  }

  /** `routes.games[":id"].$get(inputs)`, as Hono's client has it. Its types are used, without the weight of its code. */
  const routesUnder = (path: string): object =>
    new Proxy(
      {},
      {
        get: (_, part: string) =>
          part.startsWith("$")
            ? (inputs?: Inputs) => send(part.slice(1).toUpperCase(), path, inputs)
            : routesUnder(`${path}/${part}`),
      },
    );
  const routes = routesUnder("/api") as Routes;

  const call: Call = async (request) => {
    const response = await request(routes).catch(() => undefined);
    const reply = await (response as Response | undefined)?.json().catch(() => undefined);
    if (response?.ok && reply) return reply;
    if (reply?.error?.code) throw new ApiError(reply.error.message, reply.error.code, reply.game);
    throw new ApiError(response ? t("The server is not answering properly.") : t("No connection."));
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
