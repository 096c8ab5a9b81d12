import { hc, type ClientResponse } from "hono/client";
import type { AppType, FailureCode, Game } from "../../worker/api";
import { INTERFACE_LANGUAGE } from "../text/language";
import { withDaysInWords } from "../text/locale";
import { t } from "../text/t";
import { IS_FRAME } from "../ui/framed";
import { fetchWithToken } from "./frame-token";

const TIMEOUT_MS = 10_000;
const LONGEST_HOLD_MS = 86_400_000;

type Routes = ReturnType<typeof hc<AppType>>["api"];

export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: FailureCode | "offline" = "offline",
    /** With `stale`: the game as it stands. */
    readonly game?: Game,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs = 0,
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

/** `Retry-After` is seconds or a date. A date is by the server's clock, since the device's may be wrong. */
function retryAfterOf({ status, headers }: Response): number {
  const asked = headers.get("Retry-After");
  if (!asked || (status !== 429 && status !== 503)) return 0;
  const wait = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.parse(headers.get("Date") ?? "");
  return wait > 0 ? Math.min(wait, LONGEST_HOLD_MS) : 0;
}

const NEEDS_COOKIES = t("The game needs cookies. Allow cookies for this site, then reload.");
const NOT_OURS = { code: "offline", message: t("The server is not answering properly.") };

const jsonOf = (response: Response): ReturnType<Body["json"]> => response.json().catch(() => undefined);

export function createApi(credentials?: { Authorization: string }): Api {
  /** The Idempotency-Key of each write that has not yet succeeded, so that sending it again creates nothing new. */
  const unsettled = new Map<string, string>();

  async function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const [write, headers] = [`${url} ${init?.body}`, new Headers(init?.headers)];
    if (init?.body) {
      // Not randomUUID, which browsers withhold over plain http.
      if (!unsettled.has(write)) unsettled.set(write, crypto.getRandomValues(new BigUint64Array(3)).join(""));
      headers.set("Idempotency-Key", unsettled.get(write)!);
    }
    const response = await (IS_FRAME ? fetchWithToken : fetch)(url, {
      ...init,
      headers,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // A captive portal's page is no success.
    if (init?.body && response.ok && (await jsonOf(response.clone()))) unsettled.delete(write);
    return response;
  }

  const routes = hc<AppType>("/", {
    fetch: send,
    headers: { ...credentials, "Accept-Language": INTERFACE_LANGUAGE },
  }).api;

  const call: Call = async (request) => {
    const response = (await request(routes).catch(() => undefined)) as Response | undefined;
    if (!response) throw new ApiError(t("No connection."));
    const reply = await jsonOf(response);
    if (response.ok && reply) return reply;
    const { code, message } = reply?.error?.code && reply.error.message ? reply.error : NOT_OURS;
    throw new ApiError(withDaysInWords(message), code, reply?.game, retryAfterOf(response));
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
