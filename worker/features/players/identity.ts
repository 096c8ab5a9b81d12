import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { withoutStorage } from "../../db/faults";
import type { AppEnv } from "../../http/context";
import { derivedId, randomId } from "../../keys/keys";
import { forgetInstallation } from "../../services/installation";
import { readExchange, refuseEarlierKey } from "../../services/keyring";
import { openServices } from "../../services/services";
import { isRetired } from "./player";
import { noteExchange } from "./store";

const COOKIE = "player";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The player of a cookie that the newest key did not sign, if an earlier one did. They are given a new cookie. */
async function exchangeCookie(c: Context<AppEnv>): Promise<string | undefined> {
  const { services } = c.var;
  const db = await services.database();
  const [{ keyring }, { newest, refused }] = await Promise.all([services.installation(), readExchange(db)]);
  // A later key than this isolate knows may have signed it, and then it must not be replaced.
  if (newest !== services.newestKeys.id) {
    forgetInstallation();
    refuseEarlierKey();
  }
  for (const keys of keyring.slice(1, keyring.length - refused)) {
    const player = await getSignedCookie(c, keys.cookie, COOKIE);
    if (!player) continue;
    await signIn(c, player);
    services.defer(noteExchange(db, player, newest).catch(withoutStorage));
    return player;
  }
  return undefined;
}

/** Gives the request its services and, if the cookie is ours, its player. */
export const identify = createMiddleware<AppEnv>(async (c, next) => {
  // The clock is read once the body is in, or a slow sender could choose the time of their move.
  await c.req.text();
  const services = await openServices(c.env, (work) => c.executionCtx.waitUntil(work));
  c.set("services", services);
  const player = await getSignedCookie(c, services.newestKeys.cookie, COOKIE);
  c.set("player", player === false ? await exchangeCookie(c) : player);
  await next();
});

/** Sets or renews the player's cookie. */
export async function signIn(c: Context<AppEnv>, player: string): Promise<void> {
  // It takes the place of any that was exchanged earlier in this request.
  c.header("Set-Cookie", undefined);
  await setSignedCookie(c, COOKIE, player, c.var.services.newestKeys.cookie, {
    httpOnly: true,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: COOKIE_SECONDS,
  });
}

export function signOut(c: Context<AppEnv>): void {
  c.header("Set-Cookie", undefined);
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
  return derivedId(c.var.services.newestKeys.gameId, `new:${owner}:${c.req.path}:${key}:${await c.req.text()}`);
}

/** The request's player, made on the spot if there is none. One about to own rows in D1 must not be a deleted one. */
export async function ensurePlayer(c: Context<AppEnv>, { stored = true } = {}): Promise<string> {
  const { services, player: known } = c.var;
  const usable = known && !(stored && (await isRetired(services, known).catch(withoutStorage)));
  const player = usable ? known : await creationId(c, `successor:${known}`);
  await signIn(c, player);
  return player;
}
