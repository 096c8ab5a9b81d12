import { Failure } from "../../common/failure";
import { nameKey } from "../../common/folding";
import { msg } from "../../common/message";
import { isSanctioned } from "../../db/conditions";
import { sql } from "../../db/sql";
import type { Services } from "../../services/services";
import { findPlayer, holds, namePlayer } from "./store";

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

const hiddenName = (): Failure =>
  new Failure("bad_name", msg("That name cannot be used on this site. Choose another."));

/** A pupil who has joined under the name on `device`'s browser keeps it, since it leads to their work and is not public. */
export async function refuseHiddenName(services: Services, name: string, device = ""): Promise<void> {
  const isPupils = sql`EXISTS (SELECT 1 FROM pupils WHERE player = ${device} AND ${device} <> '' AND name = ${name} COLLATE NOCASE)`;
  if (await holds(await services.database(), sql`${isSanctioned("name", nameKey(name))} AND NOT ${isPupils}`))
    throw hiddenName();
}

export async function rename(services: Services, player: string, name: string): Promise<void> {
  const row = await namePlayer(await services.database(), player, name, services.now);
  if (row?.retired) throw playerDeleted();
  if (row?.name !== name) throw hiddenName();
}
