import { firstRow, sql, type Database, type Sql } from "../platform/sql";

export type PlayerRow = { name: string | null; recoveryNonce: string | null; retired: number };

/** A guard for every insert on a player's behalf, so that a deleted player gains no rows. */
export const isActive = (player: string): Sql =>
  sql`NOT EXISTS (SELECT 1 FROM players WHERE id = ${player} AND retired)`;

/** Whether public boards list a player. */
export const isShown = (player: string | Sql): Sql =>
  sql`EXISTS (SELECT 1 FROM players WHERE id = ${player} AND name IS NOT NULL)`;

const selectPlayer = (player: string): Sql =>
  sql`SELECT name, recovery_nonce AS recoveryNonce, retired FROM players WHERE id = ${player}`;

export const findPlayer = (db: Database, player: string): Promise<PlayerRow | undefined> =>
  firstRow(db, selectPlayer(player));

/** Names a player, which also puts their earlier wins on the boards. Returns the player as stored. */
export function namePlayer(db: Database, player: string, name: string): Promise<PlayerRow | undefined> {
  // Only a first name has to go through the player's history.
  const newlyNamed = sql`(SELECT ${player} WHERE NOT ${isShown(player)})`;
  return firstRow(
    db,
    sql`UPDATE results SET named = 1 WHERE player = ${newlyNamed} AND listed`,
    sql`UPDATE ladder SET named = 1 WHERE player = ${newlyNamed}`,
    sql`INSERT INTO players (id, name) VALUES (${player}, ${name}) ON CONFLICT DO UPDATE SET name = excluded.name WHERE NOT retired`,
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
