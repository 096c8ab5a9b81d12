import { oneOf, rows, sql, transact, type Database, type Sql } from "../platform/sql";
import { isActive } from "../players/store";
import type { Strict } from "../search/position";

/** One day of one board. A challenge's board has a single, empty day. */
export type Place = { board: string; day: string };

export const challengePlace = (challenge: string): Place => ({ board: `challenge:${challenge}`, day: "" });

export type Ending = { won: boolean; listed: boolean; score: number; strict: Strict; grid: string };

export type Result = Place & { won: number; score: number };

export type Entry = { player: string; name: string; score: number; day: string };

export type Tally = { score: number; players: number };

const TOP = 10;

/**
 * The statements that put an ending on its board, unless the player has one there that is as good.
 * `millis` is the game's duration, and they do nothing where it is NULL.
 */
export function fileResult(ending: Place & Ending & { player: string }, millis: Sql, now: number): Sql[] {
  const { player, board, day, won, listed, score, strict, grid } = ending;
  const earlier = sql`results WHERE player = ${player} AND board = ${board} AND day = ${day}`;
  const asGood = sql`(NOT ${listed} OR (listed AND (score, millis) <= (${score}, ${millis})))`;
  const improves = sql`${millis} IS NOT NULL AND NOT EXISTS (SELECT 1 FROM ${earlier} AND ${asGood})`;
  const named = sql`EXISTS (SELECT 1 FROM players WHERE id = ${player} AND name IS NOT NULL)`;
  const recount = [
    sql`UPDATE tallies SET players = players - 1
        WHERE board = ${board} AND day = ${day} AND score = (SELECT score FROM ${earlier} AND listed) AND ${improves}`,
    sql`INSERT INTO tallies SELECT ${board}, ${day}, ${score}, 1 WHERE ${improves}
        ON CONFLICT DO UPDATE SET players = players + 1`,
  ];
  return [
    ...(listed ? recount : []),
    sql`INSERT OR REPLACE INTO results
        SELECT ${player}, ${board}, ${day}, ${won}, ${score}, ${millis}, ${now}, ${strict}, ${grid}, ${listed}, ${named}
        WHERE ${improves}`,
  ];
}

/** Notes an unranked ending, which no board lists and which has no duration. */
export async function noteResult(
  db: Database,
  ending: Place & Ending & { player: string },
  now: number,
): Promise<void> {
  await transact(
    db,
    ...fileResult({ ...ending, listed: false }, sql`(SELECT 0 WHERE ${isActive(ending.player)})`, now),
  );
}

/** A board's top ten over the days from `since` to `day`, and that last day's tallies and player's score. */
export async function readBoard(
  db: Database,
  { board, day }: Place,
  since: string,
  player: string,
): Promise<{ entries: Entry[]; tallies: Tally[]; score: number | undefined }> {
  const [entries, tallies, own] = await transact<[Entry, Tally, { score: number }]>(
    db,
    sql`SELECT player, name, score, day FROM results INDEXED BY results_ranked JOIN players ON id = player
        WHERE listed AND named AND board = ${board} AND day BETWEEN ${since} AND ${day} AND name IS NOT NULL
        ORDER BY day DESC, score, millis, ended_at LIMIT ${TOP}`,
    sql`SELECT score, players FROM tallies WHERE board = ${board} AND day = ${day} AND players > 0 ORDER BY score`,
    sql`SELECT score FROM results WHERE player = ${player} AND board = ${board} AND day = ${day} AND listed`,
  );
  return { entries, tallies, score: own[0]?.score };
}

/** A player's results on some boards, by board and then oldest first. */
export const resultsOf = (db: Database, player: string, boards: string[], from = "", to = "9999"): Promise<Result[]> =>
  rows(
    db,
    sql`SELECT board, day, won, score FROM results
        WHERE player = ${player} AND board IN ${oneOf(boards)} AND day BETWEEN ${from} AND ${to} ORDER BY board, day`,
  );
