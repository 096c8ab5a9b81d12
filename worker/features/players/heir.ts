// When a player is deleted, the pupils who shared their cookie pass to a new one. The reply that sets the heir's cookie
// may be lost, so the old cookie leads to the heir until a device has come back with the new one.
import { firstRow, sql, transact } from "../../db/sql";
import { derivedId } from "../../keys/keys";
import type { Services } from "../../services/services";

/** The same under every key. */
export const heirId = async (services: Services, player: string): Promise<string> =>
  derivedId((await services.installation()).keyring.at(-1)!.gameId, `heir:${player}`);

export async function unclaimedHeir(services: Services, player: string): Promise<string | undefined> {
  const find = sql`SELECT id FROM players WHERE id = ${await heirId(services, player)} AND unclaimed`;
  return (await firstRow<{ id: string }>(await services.database(), find))?.id;
}

export async function claimHeir(services: Services, heir: string): Promise<void> {
  await transact(await services.database(), sql`UPDATE players SET unclaimed = 0 WHERE id = ${heir}`);
}
