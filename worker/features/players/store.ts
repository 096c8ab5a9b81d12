import { earliestOpenMonth } from "../../common/days";
import { nameKey } from "../../common/folding";
import { hasHistory, isActive, isNamed, isSanctioned } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";

export type PlayerRow = { name: string | null; recoveryNonce: string | null; retired: number; unclaimed: number };

const selectPlayer = (player: string): Sql =>
  sql`SELECT name, recovery_nonce AS recoveryNonce, retired, unclaimed FROM players WHERE id = ${player}`;

export const findPlayer = (db: Database, player: string): Promise<PlayerRow | undefined> =>
  firstRow(db, selectPlayer(player));

/** Names a player, which also puts their earlier wins on the boards. Returns the player as stored: a hidden name does not take. */
export function namePlayer(db: Database, player: string, name: string, now: number): Promise<PlayerRow | undefined> {
  const key = nameKey(name);
  const isAllowed = sql`NOT ${isSanctioned("name", key)}`;
  // Only a first name has to go through the player's history.
  const newlyNamed = sql`(SELECT ${player} WHERE ${isAllowed} AND NOT ${isNamed(player)} AND NOT ${isSanctioned("bar", player)})`;
  return firstRow(
    db,
    sql`UPDATE results SET named = 1 WHERE player = ${newlyNamed} AND listed`,
    sql`UPDATE ladder SET named = 1 WHERE player = ${newlyNamed}`,
    // One whose name was hidden still has it folded, and keeps the months that they won under it.
    sql`INSERT INTO players (id, name, folded_name, named_at, named_in)
        SELECT ${player}, ${name}, ${key}, ${now}, ${earliestOpenMonth(now)} WHERE ${isAllowed}
        ON CONFLICT DO UPDATE SET name = excluded.name, folded_name = excluded.folded_name, named_at = excluded.named_at,
          named_in = iif(coalesce(name, folded_name) IS NULL, excluded.named_in, named_in)
        WHERE NOT retired AND name IS NOT excluded.name`,
    selectPlayer(player),
  );
}

/** Sets the nonce if the player has none or `replace` is given, and returns the player as stored. */
export async function setRecoveryNonce(
  db: Database,
  player: string,
  nonce: string,
  replace: boolean,
): Promise<PlayerRow> {
  const row = await firstRow<PlayerRow>(
    db,
    sql`INSERT INTO players (id, recovery_nonce) VALUES (${player}, ${nonce})
        ON CONFLICT DO UPDATE SET recovery_nonce = excluded.recovery_nonce WHERE NOT retired AND (recovery_nonce IS NULL OR ${replace})`,
    selectPlayer(player),
  );
  return row!;
}

export const holds = async (db: Database, condition: Sql): Promise<boolean> =>
  (await firstRow(db, sql`SELECT 1 WHERE ${condition}`)) !== undefined;

/** Counts a player as back, if this is their first request since the key changed and they were among those awaited. */
export async function noteReturn(db: Database, player: string, keyId: string): Promise<void> {
  const isFirst = sql`NOT EXISTS (SELECT 1 FROM key_exchanges WHERE player = ${player} AND key_id = ${keyId})`;
  await transact(
    db,
    sql`UPDATE key_changes SET returned = returned + 1 WHERE id = ${keyId} AND ${isFirst} AND ${hasHistory(player)}`,
    sql`INSERT OR REPLACE INTO key_exchanges SELECT ${player}, ${keyId} WHERE ${isFirst} AND ${isActive(player)}`,
  );
}

export async function retiredAmong(db: Database, players: string[]): Promise<string[]> {
  const find = sql`SELECT players.id FROM json_each(${JSON.stringify(players)}) CROSS JOIN players ON players.id = value WHERE retired`;
  return (await rows<{ id: string }>(db, find)).map(({ id }) => id);
}
