import type { Context } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { hasHistory } from "../../db/conditions";
import type { AppEnv } from "../../http/context";
import { derivedId, type Keys } from "../../keys/keys";
import type { Services } from "../../services/services";
import { resumablePlayer } from "./identity";
import { nameOf, playerDeleted } from "./player";
import { findPlayer, holds, setRecoveryNonce } from "./store";

/** In place of a link's secret: the player whom this browser's cookie carries from before a change of key. */
const FORMER_PLAYER = "former";

type Owner = { player: string; name: string | null; predatesKey: boolean };

export type Recovery = Owner & {
  /** Whether taking it would leave behind another player who has a name, has played or has joined a group. */
  replacesHistory: boolean;
};

/** Derived, not stored, so the same link can be shown again and a copy of the database does not hold it. */
const secretOf = async (keys: Keys, player: string, nonce: string): Promise<string> =>
  `${player}.${await derivedId(keys.recovery, `${player}:${nonce}`)}`;

export async function recoverySecret(
  services: Services,
  player: string,
  nonce: string,
  replace = false,
): Promise<string> {
  const { recoveryNonce } = await setRecoveryNonce(await services.database(), player, nonce, replace);
  if (!recoveryNonce) throw playerDeleted();
  return secretOf(services.newestKeys, player, recoveryNonce);
}

/** The owner of a link. An earlier key's still works: the key alone does not give it, without the nonce. */
async function ownerOf(services: Services, secret: string): Promise<Owner | undefined> {
  const player = secret.split(".")[0]!;
  const row = await findPlayer(await services.database(), player);
  if (!row?.recoveryNonce) return undefined;
  for (const keys of (await services.installation()).keyring) {
    if (await timingSafeEqual(secret, await secretOf(keys, player, row.recoveryNonce)))
      return { player, name: row.name, predatesKey: keys.id !== services.newestKeys.id };
  }
  return undefined;
}

async function formerOwner(c: Context<AppEnv>): Promise<Owner> {
  const player = await resumablePlayer(c);
  if (!player) throw new Failure("not_found", msg("This device has no earlier player to go back to."));
  return { player, name: await nameOf(c.var.services, player), predatesKey: true };
}

export async function readRecovery(c: Context<AppEnv>, secret: string): Promise<Recovery> {
  const { services, player: present } = c.var;
  const owner = await (secret === FORMER_PLAYER ? formerOwner(c) : ownerOf(services, secret));
  if (!owner)
    throw new Failure(
      "not_found",
      msg("This recovery link is incomplete, or it has been replaced. Copy it again from your other device."),
    );
  const isAnother = present !== undefined && present !== owner.player;
  return { ...owner, replacesHistory: isAnother && (await holds(await services.database(), hasHistory(present))) };
}
