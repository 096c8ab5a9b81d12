// `archive_games` has two rows for a player's past day: their latest game there, and their best.

import { writeKey } from "../../common/leaderboard-key";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import {
  ANY_FINISHED,
  leaderboardKeyOf,
  movesIn,
  statusOfGame,
  type GameKey,
  type GameRecord,
} from "../../match/record";
import { fromJson, toJson } from "../../match/stored-record";
import { noteResult } from "../../results/store";
import { endingOf } from "../ending";

export type ArchiveRow = { day: string; isBest: number; id: string; status: Status; score: number };

type Kept = { record: string };

function keep(record: GameRecord, isBest: boolean, movedAt: number, replaces: Sql): Sql {
  const { player, board, day, score } = endingOf(record, movedAt);
  return sql`INSERT INTO archive_games
             SELECT ${player}, ${board}, ${day}, ${isBest}, ${record.id}, ${toJson(record)}, ${statusOfGame(record)}, ${score},
                    ${movesIn(record)}, ${movedAt} WHERE ${isActive(player)}
             ON CONFLICT DO UPDATE SET id = excluded.id, record = excluded.record, status = excluded.status, score = excluded.score,
                                       moves = excluded.moves, moved_at = excluded.moved_at
             WHERE ${replaces}`;
}

function atDayOf(record: GameRecord): Sql {
  const { board, day } = writeKey(leaderboardKeyOf(record));
  return sql`FROM archive_games WHERE player = ${record.player} AND board = ${board} AND day = ${day}`;
}

const GOES_FURTHER = sql`status = 'playing' AND excluded.moves > moves
                         AND instr(excluded.record -> '$.turns', rtrim(record -> '$.turns', ']')) = 1`;

/**
 * Keeps a game as the latest at its day: if it goes on from the copy there, or if that is of the game which it follows.
 * With `displaces`, any other game makes way. Returns its furthest copy, or else the game that kept its place.
 */
export async function keepLatest(
  db: Database,
  record: GameRecord,
  movedAt: number,
  displaces: boolean,
): Promise<GameRecord | undefined> {
  const isFollowed = record.follows === ANY_FINISHED ? sql`status <> 'playing'` : sql`id = ${record.follows ?? ""}`;
  const replaces = sql`iif(id = excluded.id, ${GOES_FURTHER}, ${displaces} OR ${isFollowed})`;
  const row = await firstRow<Kept>(
    db,
    keep(record, false, movedAt, replaces),
    sql`SELECT record ${atDayOf(record)} ORDER BY id = ${record.id} DESC, is_best`,
  );
  return row && fromJson(row.record);
}

/** Files a finished game if it is the best at its day. Endings may arrive late, twice or out of order. */
export async function keepEnding(db: Database, record: GameRecord, endedAt: number): Promise<void> {
  if (statusOfGame(record) === "playing") return;
  const isBetter = sql`excluded.status = 'won' AND (status <> 'won' OR excluded.score < score)`;
  await transact(db, keep(record, true, endedAt, isBetter), noteResult(endingOf(record, endedAt), endedAt));
}

export async function findArchived(db: Database, { player, id }: GameKey): Promise<GameRecord | undefined> {
  const row = await firstRow<Kept>(
    db,
    sql`SELECT record FROM archive_games INDEXED BY archive_games_by_id WHERE player = ${player} AND id = ${id} ORDER BY moves DESC`,
  );
  return row && fromJson(row.record);
}

/** The games that are kept at the same day as a new one. */
export async function keptBeside(db: Database, fresh: GameRecord): Promise<{ latest?: GameRecord; best?: GameRecord }> {
  const kept = await rows<Kept & { isBest: number }>(db, sql`SELECT record, is_best AS isBest ${atDayOf(fresh)}`);
  return Object.fromEntries(kept.map(({ record, isBest }) => [isBest ? "best" : "latest", fromJson(record)]));
}

export const archivedBetween = (
  db: Database,
  player: string,
  board: string,
  from: string,
  to: string,
): Promise<ArchiveRow[]> =>
  rows(
    db,
    sql`SELECT day, is_best AS isBest, id, status, score FROM archive_games WHERE player = ${player} AND board = ${board} AND day BETWEEN ${from} AND ${to}`,
  );
