import { everyBoard } from "../../common/leaderboard-key";
import { oneOf, rows, sql, transact, type Database } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { eraseFromDesk } from "../desk/erasure";
import { eraseFromGroups } from "../groups/store";
import { eraseFromLeaderboards } from "../leaderboards/erasure";
import { eraseFromSets } from "../sets/store";

export const ladderGamesOn = (
  db: Database,
  player: string,
  boards: string[],
  day: string,
): Promise<{ board: string; id: string; status: Status; points: number }[]> =>
  rows(
    db,
    sql`SELECT ladder_days.board, id, status, iif(voided, 0, points) AS points FROM ladder_days CROSS JOIN games ON games.player = ladder_days.player AND id = game
        WHERE ladder_days.player = ${player} AND ladder_days.board IN ${oneOf(boards)} AND ladder_days.day = ${day}`,
  );

export const gamesEndedSince = (db: Database, player: string, since: number, most: number): Promise<{ id: string }[]> =>
  rows(
    db,
    sql`SELECT id FROM games WHERE player = ${player} AND ended_at > ${since} AND board NOT LIKE ${everyBoard("set")} ORDER BY ended_at DESC LIMIT ${most}`,
  );

/** Whether a player has finished dailies on `days` dates or more. It reads no further than it must. */
export async function hasPlayedOn(db: Database, player: string, days: number): Promise<boolean> {
  const dates = sql`SELECT DISTINCT day FROM results WHERE player = ${player} AND board LIKE ${everyBoard("daily")} LIMIT ${days}`;
  return (await rows(db, dates)).length === days;
}

/** Removes all that D1 holds of a player, except the id, which is kept so that it is never used again. */
export async function retirePlayer(db: Database, player: string, heir: string, now: number): Promise<void> {
  await transact(
    db,
    ...eraseFromGroups(player, now),
    ...eraseFromLeaderboards(player, now),
    ...eraseFromSets(player, heir),
    ...eraseFromDesk(player),
    sql`DELETE FROM games WHERE player = ${player}`,
    sql`DELETE FROM archive_games WHERE player = ${player}`,
    sql`INSERT OR REPLACE INTO players (id, retired) VALUES (${player}, 1)`,
  );
}
