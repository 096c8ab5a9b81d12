import { everyBoard, everyBoardIn, type KeyColumns } from "../common/leaderboard-key";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../db/sql";
import type { EditionChoice } from "../engine/words/lexicon";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../words/languages";
import { ALL_KEYS, type KeyRow } from "./keyring";

const MOST_SCANNED = 20_000;
const MOST_WORDS_HELD = 200;

/** `word` is as it is written. */
export type ScheduledWord = { board: string; day: string; word: string; line: string };

export type EditionStart = EditionChoice & { firstDay: string; origin: string | null };

const latestWords = (through: string): Sql =>
  sql`SELECT * FROM scheduled_words WHERE day <= ${through} ORDER BY day DESC LIMIT ${MOST_WORDS_HELD}`;

const CALENDAR = sql`SELECT id, chosen, first_day AS firstDay, origin FROM editions ORDER BY chosen DESC`;

/** In one call, since a new isolate's first request pays for each in CPU time. */
export const readInstallation = (db: Database, through: string): Promise<[KeyRow[], EditionStart[], ScheduledWord[]]> =>
  transact<[KeyRow, EditionStart, ScheduledWord]>(db, ALL_KEYS, CALENDAR, latestWords(through));

/** `held` is the latest words, as `readInstallation` gave them. D1 is asked only about a day that it may not reach back to. */
export async function findScheduled(
  db: Database,
  held: ScheduledWord[],
  { board, day }: KeyColumns,
): Promise<ScheduledWord | undefined> {
  if (held.length < MOST_WORDS_HELD || day > held.at(-1)!.day)
    return held.find((word) => word.day === day && word.board === board);
  return firstRow(db, sql`SELECT * FROM scheduled_words WHERE board = ${board} AND day = ${day}`);
}

/**
 * Dates a language's newest pool the first time it is served, and returns every pool's first day, newest first.
 * It starts on the first live day whose daily nobody has begun, so no answer that was seen can change.
 */
export function scheduleEdition(
  db: Database,
  choices: EditionChoice[],
  earliestLiveDay: string,
  language: LanguageCode = DEFAULT_LANGUAGE,
): Promise<EditionStart[]> {
  const { id, chosen } = choices.at(-1)!;
  const isNew = sql`NOT EXISTS (SELECT 1 FROM editions WHERE chosen = ${chosen})`;
  // No index serves these, so on a busy site every language is taken to have been played, and every live day begun.
  const isBusy = sql`EXISTS (SELECT 1 FROM games LIMIT 1 OFFSET ${MOST_SCANNED})`;
  const afterLastDaily = sql`iif(${isBusy}, date(${earliestLiveDay}, '+3 days'),
                                 (SELECT coalesce(date(max(day), '+1 day'), '') FROM games WHERE board LIKE ${everyBoard("daily")}))`;
  const inLanguage = sql`board LIKE ${everyBoardIn(language)}`;
  const wasServed =
    language === DEFAULT_LANGUAGE
      ? sql`EXISTS (SELECT 1 FROM editions)`
      : sql`${isBusy} OR EXISTS (SELECT 1 FROM games WHERE ${inLanguage}) OR EXISTS (SELECT 1 FROM results WHERE ${inLanguage})`;
  const firstDay = sql`iif(${wasServed}, max(${earliestLiveDay}, ${afterLastDaily}), '')`;
  return rows(
    db,
    sql`INSERT INTO editions SELECT ${chosen}, ${id}, first_day, iif(${id !== choices[0]!.id}, max(${earliestLiveDay}, first_day), NULL)
        FROM (SELECT ${firstDay} AS first_day WHERE ${isNew})`,
    CALENDAR,
  );
}

export async function ping(db: Database): Promise<void> {
  await rows(db, sql`SELECT 1 FROM game_key`);
}
