import { dropEmptyGroups } from "../groups/store";
import { sql, transact, type Database } from "../platform/sql";
import { dropSetsOf } from "../sets/store";

type Row = Record<string, string | number | null>;

export async function exportPlayer(db: Database, player: string): Promise<{ games: Row[]; results: Row[] }> {
  const [games, results] = await transact<[Row, Row]>(
    db,
    sql`SELECT id, board, day, status, score, strict, grid, record ->> '$.turns' AS turns,
               first_move_at AS firstMoveAt, ended_at AS endedAt
        FROM games WHERE player = ${player} ORDER BY opened_on, first_move_at`,
    sql`SELECT board, day, won, score, millis, strict, grid, listed FROM results WHERE player = ${player} ORDER BY day, board`,
  );
  return { games, results };
}

/** Removes all that D1 holds of a player, except the id, which is kept so that it is never used again. */
export async function retirePlayer(db: Database, player: string): Promise<void> {
  await transact(
    db,
    sql`UPDATE tallies SET players = players - 1
        WHERE (board, day, score) IN (SELECT board, day, score FROM results WHERE player = ${player} AND listed)`,
    ...dropSetsOf(player),
    sql`DELETE FROM results WHERE player = ${player}`,
    sql`DELETE FROM games WHERE player = ${player}`,
    dropEmptyGroups(sql`id IN (SELECT group_id FROM members WHERE player = ${player})`, sql`player = ${player}`),
    sql`DELETE FROM members WHERE player = ${player}`,
    sql`INSERT OR REPLACE INTO players (id, retired) VALUES (${player}, 1)`,
  );
}
