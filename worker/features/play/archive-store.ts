import type { KeyColumns } from "../../common/leaderboard-key";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { noteResult } from "../../results/store";
import type { GameKey, GameRow } from "./store";

export type ArchiveRow = { day: string; isBest: number; id: string; status: Status; score: number };

/** Keeps a game as the player's latest at its day, and as their best. Copies may arrive late, twice or out of order. */
export async function keepArchived(db: Database, game: GameRow, moves: number, movedAt: number): Promise<void> {
  const keep = (isBest: boolean, replaces: ReturnType<typeof sql>) =>
    sql`INSERT INTO archive_games
        SELECT ${game.player}, ${game.board}, ${game.day}, ${isBest}, ${game.id}, ${game.record}, ${game.status}, ${game.score}, ${moves}, ${movedAt}
        WHERE ${isActive(game.player)}
        ON CONFLICT DO UPDATE SET id = excluded.id, record = excluded.record, status = excluded.status, score = excluded.score,
                                  moves = excluded.moves, moved_at = excluded.moved_at
        WHERE ${replaces}`;
  const latest = keep(false, sql`iif(id = excluded.id, excluded.moves > moves, excluded.moved_at > moved_at)`);
  const best = keep(true, sql`excluded.status = 'won' AND (status <> 'won' OR excluded.score < score)`);
  await transact(db, latest, ...(game.status === "playing" ? [] : [best, noteResult(game, movedAt)]));
}

export const archivedById = (db: Database, { player, id }: GameKey): Promise<{ record: string } | undefined> =>
  firstRow(
    db,
    sql`SELECT record FROM archive_games INDEXED BY archive_games_by_id WHERE player = ${player} AND id = ${id} ORDER BY moves DESC`,
  );

/** The unfinished game at a day, or else the best. */
export const archivedAt = (
  db: Database,
  player: string,
  { board, day }: KeyColumns,
): Promise<{ record: string } | undefined> =>
  firstRow(
    db,
    sql`SELECT record FROM archive_games WHERE player = ${player} AND board = ${board} AND day = ${day} ORDER BY status = 'playing' DESC, is_best DESC`,
  );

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
