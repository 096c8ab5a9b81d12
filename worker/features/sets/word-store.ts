// A set's words in D1: rows of `set_words`, or in an earlier set, JSON in its own row.
import { firstRow, rows, sql, type Database, type Sql } from "../../db/sql";
import type { GameName } from "../../engine/games";
import type { SetWord } from "./words";

/** A word as it is filed. On a calendar it has its day, and the game that plays it. */
export type FiledWord = SetWord & { day?: string; game?: GameName };

/** An earlier word has no spelling: it was kept in lower case only. */
type StoredWord = Omit<FiledWord, "spelling"> & { spelling?: string };

const readWord = ({ word, spelling = word, ...rest }: StoredWord): FiledWord => ({ word, spelling, ...rest });

export const readWords = (json: string): FiledWord[] => JSON.parse(json).map(readWord);

/** Without `isAsWritten`, its spelling has lost any capitals. */
export type FoundWord = SetWord & { isAsWritten: boolean };

/** A patch leaves out what is NULL. */
const WORD_AS_JSON = sql`json_patch('{}', json_object('word', word, 'spelling', spelling, 'hint', hint, 'line', line, 'day', day))`;

const wordsWhere = (wanted: Sql): Sql => sql`iif(words <> '[]', words,
  (SELECT json_group_array(${WORD_AS_JSON}) FROM (SELECT * FROM set_words WHERE set_id = sets.id AND ${wanted} ORDER BY position)))`;

/** The words of a row of `sets` as JSON, wherever they are kept. */
const WORDS = wordsWhere(sql`true`);

/** The same for anyone but its maker: without the days of a calendar that come after `day`. */
export const wordsUpTo = (day: string): Sql => wordsWhere(sql`coalesce(day, '') <= ${day}`);

/** How many there are. */
export const SIZE = sql`coalesce((SELECT max(position) + 1 FROM set_words WHERE set_id = sets.id), json_array_length(words))`;

export const wordAt = (index: number): Sql =>
  sql`coalesce(words -> ${`$[${index}]`}, (SELECT ${WORD_AS_JSON} FROM set_words WHERE set_id = sets.id AND position = ${index}))`;

export const fileWords = (json: Sql, which: Sql, from = 0): Sql =>
  sql`INSERT OR IGNORE INTO set_words (set_id, position, word, spelling, hint, line, day, game)
      SELECT sets.id, ${from} + key, value ->> 'word', value ->> 'spelling', value ->> 'hint', value ->> 'line', value ->> 'day', value ->> 'game'
      FROM sets CROSS JOIN json_each(${json}) WHERE ${which}`;

/** The same sets with their words. */
export async function withWords<Head extends { id: string }>(
  db: Database,
  sets: Head[],
): Promise<(Head & { words: FiledWord[] })[]> {
  const found = await rows<{ id: string; words: string }>(
    db,
    sql`SELECT id, ${WORDS} AS words FROM sets WHERE id IN (SELECT value FROM json_each(${JSON.stringify(sets.map(({ id }) => id))}))`,
  );
  return sets.map((set) => ({ ...set, words: readWords(found.find(({ id }) => id === set.id)?.words ?? "[]") }));
}

export async function findWord(db: Database, set: string, index: number): Promise<FoundWord | undefined> {
  const row = await firstRow<{ word: string | null }>(
    db,
    sql`SELECT ${wordAt(index)} AS word FROM sets WHERE id = ${set}`,
  );
  if (!row?.word) return undefined;
  const stored: StoredWord = JSON.parse(row.word);
  return { ...readWord(stored), isAsWritten: Boolean(stored.spelling) };
}
