import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import type { AppEnv } from "../platform/context";
import { Failure } from "../platform/failure";
import { derivedId, randomId } from "../platform/keys";
import { openServices } from "../platform/services";
import { withoutStorage } from "../platform/storage-error";
import { msg } from "../text/message";
import { isRetired } from "./player";

const COOKIE = "player";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Gives the request its services and, if the cookie is ours, its player. */
export const identify = createMiddleware<AppEnv>(async (c, next) => {
  // The clock is read once the body is in, or a slow sender could choose the time of their move.
  await c.req.text();
  const services = await openServices(c.env, (work) => c.executionCtx.waitUntil(work));
  const player = await getSignedCookie(c, services.keys.cookie, COOKIE);
  // A bad signature may mean a wrong GAME_SECRET that D1 has not ruled on yet. Find out before replacing the cookie.
  if (player === false) await services.database();
  c.set("services", services);
  c.set("player", player || undefined);
  await next();
});

/** Sets or renews the player's cookie. */
export async function signIn(c: Context<AppEnv>, player: string): Promise<void> {
  await setSignedCookie(c, COOKIE, player, c.var.services.keys.cookie, {
    httpOnly: true,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: COOKIE_SECONDS,
  });
}

export function signOut(c: Context<AppEnv>): void {
  deleteCookie(c, COOKIE);
}

/**
 * The id of something that this request creates. It is the same for the same request under the same Idempotency-Key,
 * so a request whose reply was lost is safe to send again.
 */
export async function creationId(c: Context<AppEnv>, owner = ""): Promise<string> {
  const key = c.req.header("Idempotency-Key");
  if (key === undefined) return randomId();
  if (!/^[\w-]{32,128}$/.test(key))
    throw new Failure("bad_request", msg("Idempotency-Key must be 32 to 128 random letters, digits or hyphens."));
  return derivedId(c.var.services.keys.gameId, `new:${owner}:${c.req.path}:${key}:${await c.req.text()}`);
}

/** The request's player, made on the spot if there is none. One about to own rows in D1 must not be a deleted one. */
export async function ensurePlayer(c: Context<AppEnv>, { stored = true } = {}): Promise<string> {
  const { services, player: known } = c.var;
  const usable = known && !(stored && (await isRetired(services, known).catch(withoutStorage)));
  const player = usable ? known : await creationId(c, `successor:${known}`);
  await signIn(c, player);
  return player;
}
