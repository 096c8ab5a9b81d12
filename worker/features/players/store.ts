import { earliestOpenMonth } from "../../common/days";
import { isNamed, isSanctioned } from "../../db/conditions";
import { firstRow, sql, transact, type Database, type Sql } from "../../db/sql";

export type PlayerRow = { name: string | null; recoveryNonce: string | null; retired: number };

const RECENT_NAMES = 100;

const selectPlayer = (player: string): Sql =>
  sql`SELECT name, recovery_nonce AS recoveryNonce, retired FROM players WHERE id = ${player}`;

export const findPlayer = (db: Database, player: string): Promise<PlayerRow | undefined> =>
  firstRow(db, selectPlayer(player));

/** Names a player, which also puts their earlier wins on the boards. Returns the player as stored. */
export function namePlayer(db: Database, player: string, name: string, now: number): Promise<PlayerRow | undefined> {
  // Only a first name has to go through the player's history.
  const newlyNamed = sql`(SELECT ${player} WHERE NOT ${isNamed(player)} AND NOT ${isSanctioned("bar", player)})`;
  return firstRow(
    db,
    sql`UPDATE results SET named = 1 WHERE player = ${newlyNamed} AND listed`,
    sql`UPDATE ladder SET named = 1 WHERE player = ${newlyNamed}`,
    sql`INSERT INTO recent_names (player, name, named_at) SELECT ${player}, ${name}, ${now}
        WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = ${player} AND (retired OR name = ${name}))`,
    sql`DELETE FROM recent_names WHERE id <= (SELECT max(id) FROM recent_names) - ${RECENT_NAMES}`,
    sql`INSERT INTO players (id, name, named_in) VALUES (${player}, ${name}, ${earliestOpenMonth(now)})
        ON CONFLICT DO UPDATE SET name = excluded.name, named_in = iif(name IS NULL, excluded.named_in, named_in) WHERE NOT retired`,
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

export async function hasHistory(db: Database, player: string): Promise<boolean> {
  const found = await firstRow(
    db,
    sql`SELECT 1 WHERE EXISTS (SELECT 1 FROM results WHERE player = ${player})
           OR EXISTS (SELECT 1 FROM games WHERE player = ${player} AND turn > 0)
           OR EXISTS (SELECT 1 FROM members WHERE player = ${player})
           OR EXISTS (SELECT 1 FROM sets WHERE maker = ${player})
           OR EXISTS (SELECT 1 FROM pupils WHERE player = ${player} AND name IS NOT NULL)
           OR EXISTS (SELECT 1 FROM players WHERE id = ${player} AND name IS NOT NULL)`,
  );
  return found !== undefined;
}

export const isHiddenName = async (db: Database, key: string): Promise<boolean> =>
  (await firstRow(db, sql`SELECT 1 WHERE ${isSanctioned("name", key)}`)) !== undefined;

/** So that the operator can be told how many have yet to come back. */
export async function noteExchange(db: Database, player: string, keyId: string): Promise<void> {
  await transact(
    db,
    sql`INSERT OR REPLACE INTO key_exchanges SELECT id, ${keyId} FROM players WHERE id = ${player} AND NOT retired`,
  );
}
