import { everyBoard } from "../../common/leaderboard-key";
import { oneOf, rows, sql, transact, type Database } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { RECORD_COLUMNS, type RecordColumns } from "../../referees/d1/packing";
import { eraseFromDesk } from "../desk/erasure";
import { eraseFromGroups } from "../groups/store";
import { eraseFromLeaderboards } from "../leaderboards/erasure";
import { eraseFromSets } from "../sets/store";

type Row = Record<string, string | number | null>;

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

export async function exportPlayer(
  db: Database,
  player: string,
): Promise<{ games: (RecordColumns & Row)[] } & Record<"results" | "archiveGames" | "ladder", Row[]>> {
  const [games, results, archiveGames, ladder] = await transact<[RecordColumns & Row, Row, Row, Row]>(
    db,
    sql`SELECT ${RECORD_COLUMNS}, day, score, first_move_at AS firstMoveAt, ended_at AS endedAt
        FROM games WHERE player = ${player} ORDER BY opened_on, first_move_at`,
    sql`SELECT board, day, won, score, millis, strict, grid, listed FROM results WHERE player = ${player} ORDER BY day, board`,
    sql`SELECT DISTINCT id, board, day, status, score, record ->> '$.turns' AS turns FROM archive_games WHERE player = ${player} ORDER BY day`,
    sql`SELECT board, day, game, points FROM ladder_days WHERE player = ${player} ORDER BY day, board`,
  );
  return { games, results, archiveGames, ladder };
}

export const gamesEndedSince = (db: Database, player: string, since: number, most: number): Promise<{ id: string }[]> =>
  rows(
    db,
    sql`SELECT id FROM games WHERE player = ${player} AND ended_at > ${since} AND board NOT LIKE ${everyBoard("set")} ORDER BY ended_at DESC LIMIT ${most}`,
  );

/** Removes all that D1 holds of a player, except the id, which is kept so that it is never used again. */
export async function retirePlayer(db: Database, player: string, now: number): Promise<void> {
  await transact(
    db,
    ...eraseFromGroups(player, now),
    ...eraseFromLeaderboards(player, now),
    ...eraseFromSets(player),
    ...eraseFromDesk(player),
    sql`DELETE FROM games WHERE player = ${player}`,
    sql`DELETE FROM archive_games WHERE player = ${player}`,
    sql`INSERT OR REPLACE INTO players (id, retired) VALUES (${player}, 1)`,
  );
}
