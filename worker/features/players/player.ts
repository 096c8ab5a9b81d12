import { Failure } from "../../common/failure";
import { nameKey } from "../../common/folding";
import { msg } from "../../common/message";
import type { Services } from "../../services/services";
import { findPlayer, isHiddenName, namePlayer } from "./store";

export async function nameOf(services: Services, player: string): Promise<string | null> {
  return (await findPlayer(await services.database(), player))?.name ?? null;
}

export async function isRetired(services: Services, player: string): Promise<boolean> {
  return Boolean((await findPlayer(await services.database(), player))?.retired);
}

/** Why a write did not take, when the player's deletion overtook it. */
export const playerDeleted = (): Failure =>
  new Failure(
    "player_deleted",
    msg("Your data was deleted just now, so this was not saved. Try again as a new player."),
  );

export async function rename(services: Services, player: string, name: string): Promise<void> {
  const db = await services.database();
  if (await isHiddenName(db, nameKey(name)))
    throw new Failure("bad_name", msg("That name cannot be used on this site. Choose another."));
  if ((await namePlayer(db, player, name, services.now))?.retired) throw playerDeleted();
}
