// A calendar's words in D1. A row keeps its position and its day, and what is reordered is what the rows hold.
import { LOSSES_PREFIX, setBoardColumn } from "../../../common/leaderboard-key";
import { isSanctioned } from "../../../db/conditions";
import { firstRow, rows, sql, type Database, type Sql } from "../../../db/sql";
import type { GameName } from "../../../engine/games";
import { dayIsIn } from "../../../results/store";
import type { SetHead } from "../store";
import { fileWords, type FiledWord } from "../word-store";

export type DatedWord = {
  index: number;
  day: string;
  game: GameName;
  word: string;
  spelling: string;
  hint: string;
  line: string;
};

const DATED_WORD = sql`position AS "index", day, set_words.game, word, spelling, hint, coalesce(line, '') AS line`;

/** What a day's game and board need of their set. `entry` is the day's word, if it has one. */
export type Puzzle = Pick<SetHead, "id" | "code" | "game" | "language" | "anyGuess" | "closed" | "closedByOperator"> & {
  maker: string;
  firstDay: string | null;
  entry?: DatedWord;
};

/** It reads two rows, as every view of a board comes through here. */
export async function findPuzzle(db: Database, code: string, day: string): Promise<Puzzle | undefined> {
  const row = await firstRow<Omit<Puzzle, "entry"> & { entry: string | null }>(
    db,
    sql`SELECT id, code, maker, game, language, any_guess AS anyGuess, closed, first_day AS firstDay,
               ${isSanctioned("close", sql`sets.id`)} AS closedByOperator,
               (SELECT json_object('index', position, 'day', day, 'game', set_words.game, 'word', word, 'spelling', spelling,
                                   'hint', hint, 'line', coalesce(line, ''))
                FROM set_words WHERE set_id = sets.id AND day = ${day} LIMIT 1) AS entry
        FROM sets WHERE code = ${code} AND NOT is_challenge`,
  );
  return (
    row && {
      ...row,
      anyGuess: Boolean(row.anyGuess),
      closed: Boolean(row.closed),
      closedByOperator: Boolean(row.closedByOperator),
      entry: row.entry ? JSON.parse(row.entry) : undefined,
    }
  );
}

export const findDatedWord = (db: Database, set: string, index: number): Promise<DatedWord | undefined> =>
  firstRow(db, sql`SELECT ${DATED_WORD} FROM set_words WHERE set_id = ${set} AND position = ${index}`);

/** Every word as it is played, with nothing else. */
export const playedWords = async (db: Database, set: string): Promise<string[]> =>
  (await rows<{ word: string }>(db, sql`SELECT word FROM set_words WHERE set_id = ${set} ORDER BY position`)).map(
    ({ word }) => word,
  );

/** With no word in them. */
export const puzzlesIn = (db: Database, set: string, month: string): Promise<{ day: string; number: number }[]> =>
  rows(
    db,
    sql`SELECT day, position + 1 AS number FROM set_words WHERE set_id = ${set} AND ${dayIsIn(month)} ORDER BY day`,
  );

/** A month's words, with how many players won and lost each while its day was live. */
export function wordsIn(
  db: Database,
  set: string,
  month: string,
): Promise<(DatedWord & { won: number; lost: number })[]> {
  const board = setBoardColumn("setDaily", set);
  const counted = (name: string): Sql =>
    sql`(SELECT coalesce(sum(players), 0) FROM tallies WHERE board = ${name} AND tallies.day = set_words.day)`;
  return rows(
    db,
    sql`SELECT ${DATED_WORD}, ${counted(board)} AS won, ${counted(LOSSES_PREFIX + board)} AS lost
        FROM set_words WHERE set_id = ${set} AND ${dayIsIn(month)} ORDER BY day`,
  );
}

/** One change's statements. Each must do nothing unless `isCurrent` holds. */
export type Edit = (set: string, isCurrent: Sql) => Sql[];

/**
 * Makes edits as one `revision`, unless the calendar has changed since `set` was read, and says whether that revision
 * now stands. So a repeat does nothing, and two devices cannot move each other's words.
 */
export async function revise(db: Database, set: SetHead, revision: string, edits: Edit[]): Promise<boolean> {
  const isCurrent = sql`(SELECT revision IS ${set.revision ?? null} FROM sets AS standing WHERE standing.id = ${set.id})`;
  const row = await firstRow<{ revision: string | null }>(
    db,
    ...edits.flatMap((edit) => edit(set.id, isCurrent)),
    sql`UPDATE sets SET revision = ${revision} WHERE id = ${set.id} AND ${isCurrent}`,
    sql`SELECT revision FROM sets WHERE id = ${set.id}`,
  );
  return row?.revision === revision;
}

export const appendWords =
  (words: FiledWord[], from: number): Edit =>
  (set, isCurrent) => [fileWords(sql`${JSON.stringify(words)}`, sql`sets.id = ${set} AND ${isCurrent}`, from)];

export const rewriteWord =
  ({ index, word, spelling, hint, line, game }: DatedWord): Edit =>
  (set, isCurrent) => [
    sql`UPDATE set_words SET (word, spelling, hint, line, game) = (${word}, ${spelling}, ${hint}, nullif(${line}, ''), ${game})
        WHERE set_id = ${set} AND position = ${index} AND ${isCurrent}`,
  ];

/** The words between the two places close the gap. */
export const moveWord =
  (from: number, to: number): Edit =>
  (set, isCurrent) => [
    sql`WITH moved AS MATERIALIZED (
          SELECT iif(position = ${from}, ${to}, position - ${Math.sign(to - from)}) AS place, word, spelling, hint, line, game
          FROM set_words WHERE set_id = ${set} AND position BETWEEN ${Math.min(from, to)} AND ${Math.max(from, to)})
        UPDATE set_words SET (word, spelling, hint, line, game) = (moved.word, moved.spelling, moved.hint, moved.line, moved.game)
        FROM moved WHERE set_id = ${set} AND position = place AND ${isCurrent}`,
  ];

export const removeWord =
  (index: number, last: number): Edit =>
  (set, isCurrent) => [
    ...moveWord(index, last)(set, isCurrent),
    sql`DELETE FROM set_words WHERE set_id = ${set} AND position = ${last} AND ${isCurrent}`,
  ];

/** Only for a calendar that has not begun, which has no empty days. */
export const startOn =
  (day: string): Edit =>
  (set, isCurrent) => [
    sql`UPDATE set_words SET day = date(${day}, '+' || position || ' days') WHERE set_id = ${set} AND ${isCurrent}`,
    sql`UPDATE sets SET first_day = ${day} WHERE id = ${set} AND ${isCurrent}`,
  ];

export const restyle =
  ({ title, accent, closed }: { title?: string; accent?: string; closed?: boolean }): Edit =>
  (set, isCurrent) => [
    sql`UPDATE sets SET title = coalesce(${title ?? null}, title), accent = coalesce(${accent ?? null}, accent), closed = coalesce(${closed ?? null}, closed)
        WHERE id = ${set} AND ${isCurrent}`,
  ];
