import { boundsOf } from "../common/days";
import { everyBoard, LOSSES_PREFIX, setBoardColumn, type KeyColumns } from "../common/leaderboard-key";
import { isActive, isShown } from "../db/conditions";
import { oneOf, rows, sql, type Database, type Sql } from "../db/sql";
import type { Strict } from "../engine/search/position";

export type Ending = KeyColumns & {
  player: string;
  won: boolean;
  listed: boolean;
  score: number;
  strict: Strict;
  grid: string;
};

export type Result = KeyColumns & { won: number; score: number };

export function dayIsIn(month: string): Sql {
  const [from, to] = boundsOf(month);
  return sql`day BETWEEN ${from} AND ${to}`;
}

export const lossesOf = (board: string | Sql): Sql => sql`${LOSSES_PREFIX} || ${board}`;

export type Tally = { score: number; players: number };

export const playersIn = (tallies: Tally[], wanted: (score: number) => boolean = () => true): number =>
  tallies.reduce((sum, { score, players }) => sum + (wanted(score) ? players : 0), 0);

/** Adds to a tally for each row of board, day and score that `which` selects. It must end in a WHERE clause. */
export const tally = (change: 1 | -1, which: Sql): Sql =>
  sql`INSERT INTO tallies SELECT *, max(0, ${change}) FROM (${which}) WHERE true
      ON CONFLICT DO UPDATE SET players = max(0, players + ${change})`;

/** The losses among some results that are tallied: those at a daily that ended while its date was live, but not its maker's. */
export const lossesIn = (which: Sql): Sql =>
  sql`SELECT ${lossesOf(sql`board`)}, day, 0 FROM results
      WHERE ${which} AND NOT won AND (board LIKE ${everyBoard("daily")} OR board LIKE ${everyBoard("setDaily")})
        AND ended_at < 1000 * unixepoch(day, '+36 hours')
        AND NOT EXISTS (SELECT 1 FROM sets WHERE id = replace(board, ${setBoardColumn("setDaily", "")}, '') AND maker = player)`;

/**
 * The statements that put an ending on its board, unless the player has one there that is as good.
 * `millis` is the game's duration, and they do nothing where it is NULL.
 */
export function fileResult(ending: Ending, millis: Sql, now: number): Sql[] {
  const { player, board, day, won, listed, score, strict, grid } = ending;
  const theirs = sql`player = ${player} AND board = ${board} AND day = ${day}`;
  const asGood = sql`(NOT ${listed} OR (listed AND (score, millis) <= (${score}, ${millis})))`;
  const improves = sql`${millis} IS NOT NULL AND NOT EXISTS (SELECT 1 FROM results WHERE ${theirs} AND ${asGood})`;
  const insert = sql`INSERT OR REPLACE INTO results
                     SELECT ${player}, ${board}, ${day}, ${won}, ${score}, ${millis}, ${now}, ${strict}, ${grid}, ${listed}, ${isShown(player)}
                     WHERE ${improves}`;
  if (!won) return [insert, tally(1, lossesIn(sql`${theirs} AND ${millis} IS NOT NULL`))];
  if (!listed) return [insert];
  return [
    tally(-1, sql`SELECT board, day, score FROM results WHERE ${theirs} AND listed AND ${improves}`),
    tally(1, sql`SELECT ${board} AS board, ${day} AS day, ${score} AS score WHERE ${improves}`),
    insert,
  ];
}

/** Notes an unranked ending if it is the player's best there. No board lists it, and it has no duration. */
export const noteResult = ({ player, board, day, won, score, strict, grid }: Ending, now: number): Sql =>
  sql`INSERT INTO results SELECT ${player}, ${board}, ${day}, ${won}, ${score}, 0, ${now}, ${strict}, ${grid}, 0, 0 WHERE ${isActive(player)}
      ON CONFLICT DO UPDATE SET won = 1, score = excluded.score, ended_at = excluded.ended_at, strict = excluded.strict, grid = excluded.grid
      WHERE excluded.won AND (NOT won OR excluded.score < score)`;

/** A player's results on some boards, by board and then oldest first. */
export const resultsOf = (
  db: Database,
  player: string,
  boards: string[],
  from: string,
  to: string,
): Promise<Result[]> =>
  rows(
    db,
    sql`SELECT board, day, won, score FROM results
        WHERE player = ${player} AND board IN ${oneOf(boards)} AND day BETWEEN ${from} AND ${to} ORDER BY board, day`,
  );
