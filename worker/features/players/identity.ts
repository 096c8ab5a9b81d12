// Who a request is from. What is said here of a cookie holds for a frame's token too.
import type { Context } from "hono";
import { createMiddleware } from "hono/factory";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { hasHistory } from "../../db/conditions";
import { withoutStorage } from "../../db/faults";
import type { AppEnv, FormerPlayer } from "../../http/context";
import { derivedId, randomId, type Keys } from "../../keys/keys";
import { forgetInstallation } from "../../services/installation";
import { readExchange, refuseEarlierKey } from "../../services/keyring";
import { openServices, type Services } from "../../services/services";
import { carrierOf } from "./carriers";
import { unclaimedHeir } from "./heir";
import { isRetired } from "./player";
import { holds, noteReturn } from "./store";

/** A move belongs to the player who began its game. */
const GAME_ROUTE = /^\/api\/games\/./;

type Identity = { player?: string; formerPlayer?: FormerPlayer };

function readIdentity(value: string): Identity {
  const [player, id, keyId] = value.split("~");
  return { player, formerPlayer: id && keyId ? { id, keyId } : undefined };
}

const writeIdentity = (player: string, former?: FormerPlayer): string =>
  former ? [player, former.id, former.keyId].join("~") : player;

function adopt(c: Context<AppEnv>, { player, formerPlayer }: Identity): void {
  c.set("player", player);
  c.set("formerPlayer", formerPlayer);
}

/** The keys before the newest, and whether each one's cookies are still exchanged. */
async function earlierKeys(services: Services): Promise<{ keys: Keys; isExchanged: boolean }[]> {
  const db = await services.database();
  const [{ keyring }, { newest, refused }] = await Promise.all([services.installation(), readExchange(db)]);
  // A later key than this isolate knows may have signed the cookie, and then it must not be replaced.
  if (newest !== services.newestKeys.id) {
    forgetInstallation();
    refuseEarlierKey();
  }
  return keyring.map((keys, age) => ({ keys, isExchanged: age < keyring.length - refused })).slice(1);
}

/** Signs in a player whom an earlier key vouched for. */
export async function welcomeBack(c: Context<AppEnv>, player: string): Promise<void> {
  const { services } = c.var;
  await signIn(c, player);
  // Before the request goes on, since it may give them their first thing to lose.
  await noteReturn(await services.database(), player, services.newestKeys.id).catch(withoutStorage);
}

/** Replaces a cookie that an earlier key signed. If its exchange has ended, the request has no player. */
async function exchangeCookie(c: Context<AppEnv>): Promise<void> {
  for (const { keys, isExchanged } of await earlierKeys(c.var.services)) {
    const value = await carrierOf(c).read(c, keys);
    if (!value) continue;
    const identity = readIdentity(value);
    if (!isExchanged) return adopt(c, { formerPlayer: { id: identity.player!, keyId: keys.id } });
    adopt(c, identity);
    return welcomeBack(c, identity.player!);
  }
}

/** The player whose cookie was refused, if the exchange has since been resumed and they have something to come back to. */
export async function resumablePlayer(c: Context<AppEnv>): Promise<string | undefined> {
  const { services, formerPlayer: former } = c.var;
  if (!former) return undefined;
  const isResumed = (await earlierKeys(services)).some(
    ({ keys, isExchanged }) => keys.id === former.keyId && isExchanged,
  );
  return isResumed && (await holds(await services.database(), hasHistory(former.id))) ? former.id : undefined;
}

/** Goes back to the former player, unless that would leave anything behind. */
async function resumeUnasked(c: Context<AppEnv>, standIn: string): Promise<void> {
  const former = await resumablePlayer(c);
  if (!former || (await holds(await c.var.services.database(), hasHistory(standIn)))) return;
  adopt(c, { player: former });
  await welcomeBack(c, former);
}

/** Gives the request its services and, if the cookie is ours, its player. */
export const identify = createMiddleware<AppEnv>(async (c, next) => {
  // The clock is read once the body is in, or a slow sender could choose the time of their move.
  await c.req.text();
  const services = await openServices(c.env, (work) => c.executionCtx.waitUntil(work));
  c.set("services", services);
  const value = await carrierOf(c).read(c, services.newestKeys);
  if (value) adopt(c, readIdentity(value));
  else if (value === false) await exchangeCookie(c);
  const { player, formerPlayer } = c.var;
  if (player && formerPlayer && !GAME_ROUTE.test(c.req.path)) await resumeUnasked(c, player).catch(withoutStorage);
  await next();
});

/** Sets or renews the player's cookie. It goes on carrying a former player until they are back. */
export async function signIn(c: Context<AppEnv>, player: string): Promise<void> {
  const { services, formerPlayer } = c.var;
  const value = writeIdentity(player, formerPlayer?.id === player ? undefined : formerPlayer);
  await carrierOf(c).write(c, services.newestKeys, value);
}

export const signOut = (c: Context<AppEnv>): void => carrierOf(c).clear(c);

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
  const player = usable
    ? known
    : (known && (await unclaimedHeir(services, known))) || (await creationId(c, `${carrierOf(c).label}:${known}`));
  await signIn(c, player);
  return player;
}
