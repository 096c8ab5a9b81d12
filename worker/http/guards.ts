import type { RateLimit } from "@cloudflare/workers-types";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { expandIPv6 } from "hono/utils/ipaddr";
import { Failure } from "../common/failure";
import { MOST_KILOBYTES, takesList } from "../common/limits";
import { msg } from "../common/message";
import type { AppEnv } from "./context";

const LARGEST_DRAINED = 1024 * 1024;

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  strictTransportSecurity: "max-age=31536000",
  xFrameOptions: "DENY",
});

export const neverCached: MiddlewareHandler = async (c, next) => {
  await next();
  c.res.headers.set("Cache-Control", "no-store");
};

export const isUpgrade = (c: Context): boolean => c.req.header("Upgrade")?.toLowerCase() === "websocket";

/** Browsers say where a request came from, though over plain http only by its Origin. Other programs send neither. */
export const sameSiteWrites: MiddlewareHandler = async (c, next) => {
  const site = c.req.header("Sec-Fetch-Site");
  const origin = c.req.header("Origin");
  const foreign = site ? site !== "same-origin" : origin !== undefined && origin !== new URL(c.req.url).origin;
  // Another site can read a socket, though it opens with a GET.
  if (foreign && (isUpgrade(c) || (c.req.method !== "GET" && c.req.method !== "HEAD"))) {
    throw new Failure("forbidden", msg("Another site cannot play on your behalf. Open the game's own page."));
  }
  await next();
};

const bodiesUpTo = (kilobytes: number): MiddlewareHandler =>
  bodyLimit({
    maxSize: kilobytes * 1024,
    onError() {
      throw new Failure("too_large", msg("The request is larger than {kilobytes} KB.", { kilobytes }));
    },
  });

const [usualBodies, wordLists] = [bodiesUpTo(MOST_KILOBYTES.usual), bodiesUpTo(MOST_KILOBYTES.list)];

export const smallBodies: MiddlewareHandler = (c, next) => (takesList(c.req.path) ? wordLists : usualBodies)(c, next);

/** workerd drops a connection whose body went unread, which would fail the client's next request on it. */
export const drainRefused: MiddlewareHandler = async (c, next) => {
  await next();
  const { body, bodyUsed } = c.req.raw;
  if (body && !bodyUsed && Number(c.req.header("Content-Length")) <= LARGEST_DRAINED) await c.req.raw.arrayBuffer();
};

/** Who is asking, for a limit. One subscriber has a whole /64 of IPv6 addresses to choose from. */
export function clientAddress(c: Context): string {
  const address = c.req.header("CF-Connecting-IP") ?? "";
  const isIPv6 = address.includes(":") && !address.includes(".");
  return isIPv6 ? expandIPv6(address.toLowerCase()).split(":", 4).join(":") : address;
}

function rateLimit(choose: (c: Context<AppEnv>) => [limiter?: RateLimit, key?: string]): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const [limiter, key] = choose(c);
    // A limiter that is missing or broken lets everyone play.
    const verdict = key ? await limiter?.limit({ key }).catch(() => undefined) : undefined;
    if (verdict?.success === false)
      throw new Failure("rate_limited", msg("Too many requests. Wait a minute and try again."));
    await next();
  };
}

export const limitAddress = rateLimit((c) => [c.env.ADDRESS_LIMIT, clientAddress(c)]);

export const limitPlayer = rateLimit((c) => [c.env.PLAYER_LIMIT, c.var.player]);

/** A whole address may try as many codes as one player may make requests. */
export const limitCodeGuesses = rateLimit((c) => [c.env.PLAYER_LIMIT, `codes:${clientAddress(c)}`]);
