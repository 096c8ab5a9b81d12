import { timingSafeEqual } from "hono/utils/buffer";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { derivedId, type Keys } from "../../keys/keys";
import type { Services } from "../../services/services";
import { playerDeleted } from "./player";
import { findPlayer, hasHistory, setRecoveryNonce } from "./store";

export type Recovery = {
  player: string;
  name: string | null;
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

export async function readRecovery(services: Services, secret: string, present: string | undefined): Promise<Recovery> {
  const db = await services.database();
  const player = secret.split(".")[0]!;
  const row = await findPlayer(db, player);
  // An earlier key's link still works: the key alone does not give it, without the nonce.
  const matches = async (keys: Keys): Promise<boolean> =>
    timingSafeEqual(secret, await secretOf(keys, player, row!.recoveryNonce!));
  if (
    !row?.recoveryNonce ||
    !(await Promise.all((await services.installation()).keyring.map(matches))).includes(true)
  ) {
    throw new Failure(
      "not_found",
      msg("This recovery link is incomplete, or it has been replaced. Copy it again from your other device."),
    );
  }
  return {
    player,
    name: row.name,
    replacesHistory: present !== undefined && present !== player && (await hasHistory(db, present)),
  };
}
