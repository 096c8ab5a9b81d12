import { monthBefore } from "../../common/days";
import type { KeyColumns } from "../../common/leaderboard-key";
import { sql, transact, type Database } from "../../db/sql";
import { lossesOf } from "../../results/store";

const TOP = 10;
const PODIUM = 3;

export type Listed = { player: string; name: string };

export type Tally = { score: number; players: number };

/** A board's top ten over the days from `since` to `day`, the tallies of those days, that day's losses, and a player's result. */
export function readLeaderboard(
  db: Database,
  { board, day }: KeyColumns,
  since: string,
  leastScore: number,
  player: string,
) {
  const top = sql`SELECT player, name, score, day FROM results INDEXED BY results_ranked JOIN players ON id = player
                  WHERE listed AND named AND board = ${board} AND name IS NOT NULL
                    AND ${since === day ? sql`day = ${day}` : sql`day BETWEEN ${since} AND ${day}`} AND score >= ${leastScore}
                  ORDER BY day DESC, score, millis, ended_at LIMIT ${TOP}`;
  const days = since === day ? sql`(${day})` : sql`(SELECT ${day} UNION SELECT day FROM (${top}))`;
  return transact<
    [
      Listed & { score: number; day: string },
      Tally & { day: string },
      { players: number },
      { won: number; listed: number; score: number },
    ]
  >(
    db,
    top,
    sql`SELECT day, score, players FROM tallies WHERE board = ${board} AND day IN ${days} AND players > 0 ORDER BY day, score`,
    sql`SELECT players FROM tallies WHERE board = ${lossesOf(board)} AND day = ${day}`,
    sql`SELECT won, listed, score FROM results WHERE player = ${player} AND board = ${board} AND day = ${day}`,
  );
}

type Climber = { points: number; days: number };

/** A month's top ten, its tallies, a player's row, and the first few of the month before. */
export function readLadder(db: Database, board: string, month: string, player: string) {
  const top = (of: string, count: number) =>
    sql`SELECT player, name, points, days FROM ladder INDEXED BY ladder_ranked JOIN players ON id = player
        WHERE named AND board = ${board} AND month = ${of} AND points > 0 AND name IS NOT NULL ORDER BY points DESC LIMIT ${count}`;
  return transact<[Listed & Climber, Tally, Climber, Listed & Climber]>(
    db,
    top(month, TOP),
    sql`SELECT score, players FROM tallies WHERE board = ${board} AND day = ${month} AND players > 0`,
    sql`SELECT points, days FROM ladder WHERE player = ${player} AND board = ${board} AND month = ${month}`,
    top(monthBefore(month), PODIUM),
  );
}

export const playersIn = (tallies: Tally[], wanted: (score: number) => boolean = () => true): number =>
  tallies.reduce((sum, { score, players }) => sum + (wanted(score) ? players : 0), 0);
