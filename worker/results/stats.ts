import { addDays } from "../common/days";

export type DailyResult = { day: string; won: number; score: number };

/** One daily's results up to `lastDay`, in a form to which later ones can be added. */
export type Totals = {
  played: number;
  streak: number;
  bestStreak: number;
  /** Wins by score: `distribution[3]` counts those that scored 3. */
  distribution: number[];
  lastDay: string;
};

export type Stats = Omit<Totals, "lastDay"> & {
  won: number;
  /** Of the wins. */
  average: number | null;
  /** The last 30 days' results, oldest first. */
  recent: { day: string; won: boolean; score: number }[];
};

export const RECENT_DAYS = 30;

export const NO_TOTALS: Totals = { played: 0, streak: 0, bestStreak: 0, distribution: [], lastDay: "" };

/** Days won in a row. */
export type Run = { first: string; last: string; length: number };

/** A stretch of results in brief. `runs` has at least its longest, and those at its two ends. */
export type Digest = { played: number; lastDay: string; wins: { score: number; count: number }[]; runs: Run[] };

/** The stretch comes after the results in `totals`. */
export function addDigest(totals: Totals, { played, lastDay, wins, runs }: Digest): Totals {
  const distribution = [...totals.distribution];
  for (const { score, count } of wins) distribution[score] = (distribution[score] ?? 0) + count;
  const streakOf = ({ first, length }: Run): number =>
    length + (addDays(first, -1) === totals.lastDay ? totals.streak : 0);
  const last = runs.find((run) => run.last === lastDay);
  return {
    played: totals.played + played,
    streak: last ? streakOf(last) : 0,
    bestStreak: Math.max(totals.bestStreak, ...runs.map(streakOf)),
    distribution,
    lastDay,
  };
}

/** `results` come after those in `totals`, oldest first. */
function addResults(totals: Totals, results: DailyResult[]): Totals {
  let { streak, bestStreak, lastDay } = totals;
  const distribution = [...totals.distribution];
  for (const { day, won, score } of results) {
    streak = won ? (lastDay === addDays(day, -1) ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    lastDay = day;
    if (won) distribution[score] = (distribution[score] ?? 0) + 1;
  }
  return { played: totals.played + results.length, streak, bestStreak, distribution, lastDay };
}

/** The stats as seen on the player's `today`. */
export function statsOf(earlier: Totals, results: DailyResult[], today: string, limit: number): Stats {
  const { lastDay, ...totals } = addResults(earlier, results);
  const distribution = Array.from({ length: limit + 1 }, (_, score) => totals.distribution[score] ?? 0);
  const won = distribution.reduce((sum, wins) => sum + wins);
  const totalScore = distribution.reduce((sum, wins, score) => sum + wins * score, 0);
  return {
    ...totals,
    won,
    distribution,
    // Yesterday's streak stands until today is lost or over.
    streak: lastDay >= addDays(today, -1) ? totals.streak : 0,
    average: won > 0 ? totalScore / won : null,
    recent: results
      .filter(({ day }) => day <= today && day > addDays(today, -RECENT_DAYS))
      .map((result) => ({ day: result.day, won: Boolean(result.won), score: result.score })),
  };
}
