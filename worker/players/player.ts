import { Failure } from "../platform/failure";
import type { Services } from "../platform/services";
import { msg } from "../text/message";
import { findPlayer, namePlayer } from "./store";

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
  if ((await namePlayer(await services.database(), player, name))?.retired) throw playerDeleted();
}
