import { isActive } from "../../db/conditions";
import { firstRow, oneOf, rows, sql, type Database, type Sql } from "../../db/sql";
import type { GameKey } from "../../match/record";
import type { Ending } from "../../results/store";
import { namesKey, RECORD_COLUMNS, type RecordColumns } from "./packing";

/** A ranked game as D1 holds it. */
export type GameRow = RecordColumns & Ending & { keyId: string; turn: number };

/** What else a move writes. `millis` is the game's duration, and is NULL unless the move counts. */
export type Consequences = (millis: Sql) => Sql[];

export type StoredGame = RecordColumns & { endedAt: number | null };

const UNPLAYED = sql`turn = 0 AND status = 'playing'`;

const isGame = ({ player, id }: GameKey): Sql => sql`player = ${player} AND id = ${id}`;

const recordAfter = (db: Database, key: GameKey, ...writes: Sql[]): Promise<StoredGame | undefined> =>
  firstRow(db, ...writes, sql`SELECT ${RECORD_COLUMNS}, ended_at AS endedAt FROM games WHERE ${isGame(key)}`);

export const findRow = (db: Database, key: GameKey): Promise<StoredGame | undefined> => recordAfter(db, key);

/** Deletes a game if it has no move, and otherwise returns its record. */
export const dropIfUnplayed = (db: Database, key: GameKey): Promise<StoredGame | undefined> =>
  recordAfter(db, key, sql`DELETE FROM games WHERE ${isGame(key)} AND ${UNPLAYED}`);

/** Creates a game, or replaces one that has no move and another strictness or date. Returns the stored record. */
export const insertGame = (db: Database, game: GameRow): Promise<StoredGame | undefined> =>
  recordAfter(
    db,
    game,
    sql`INSERT INTO games (player, id, board, day, opened_on, record, strict)
        SELECT ${game.player}, ${game.id}, ${game.board}, ${game.day}, ${game.openedOn}, ${game.record}, ${game.strict}
        WHERE ${isActive(game.player)}
        ON CONFLICT DO UPDATE SET strict = excluded.strict, day = excluded.day, opened_on = excluded.opened_on, record = excluded.record
        WHERE ${UNPLAYED} AND (strict <> excluded.strict OR opened_on <> excluded.opened_on)`,
  );

/**
 * Writes a move, with its consequences, but only if the game is still at `expectedTurn`.
 * Returns the stored record either way, from which the caller sees whose move counted.
 */
export function advanceGame(
  db: Database,
  next: GameRow,
  expectedTurn: number,
  now: number,
  consequences: Consequences,
): Promise<StoredGame | undefined> {
  // The second line stops a state that was forged with an earlier key from passing for another game.
  const expected = sql`${isGame(next)} AND status = 'playing' AND turn = ${expectedTurn} AND strict = ${next.strict}
                       AND board = ${next.board} AND day = ${next.day} AND ${namesKey(next.keyId)}`;
  // Only the sweep reads this grid, for the result of a game that it closes.
  const grid = next.status === "playing" ? next.grid : "";
  const move = sql`record = ${next.record}, turn = ${next.turn}, score = ${next.score}, grid = ${grid},
                   first_move_at = coalesce(first_move_at, ${now})`;
  const end = next.status === "playing" ? sql`` : sql`, status = ${next.status}, ended_at = ${now}`;
  const millis = sql`(SELECT max(0, ${now} - coalesce(first_move_at, ${now})) FROM games WHERE ${expected})`;
  // The consequences go first, while the guard still holds.
  return recordAfter(db, next, ...consequences(millis), sql`UPDATE games SET ${move}${end} WHERE ${expected}`);
}

export const gameStandings = (
  db: Database,
  player: string,
  ids: string[],
): Promise<Pick<GameRow, "id" | "status" | "turn" | "score" | "strict">[]> =>
  rows(db, sql`SELECT id, status, turn, score, strict FROM games WHERE player = ${player} AND id IN ${oneOf(ids)}`);
