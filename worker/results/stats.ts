import { addDays, puzzleNumber } from "../common/days";

export type DailyResult = { day: string; won: number; score: number };

/** One daily's results up to `lastDay`, in a form to which later ones can be added. */
export type Totals = {
  played: number;
  streak: number;
  bestStreak: number;
  /** Wins by score: `distribution[3]` counts those that scored 3. */
  distribution: number[];
  lastDay: string;
  /** A streak that was brought over up to `from` has been carried on here through this day. */
  carried?: { from: string; through: string };
};

/** Stats from another game, as they stood on `lastDay`. `distribution` has all of the wins, or none. */
export type Brought = Omit<Totals, "carried"> & { won: number };

export type History = { earlier: Totals; results: DailyResult[]; brought?: Brought };

export type Stats = Omit<Totals, "lastDay" | "carried"> & {
  won: number;
  /** The part of these figures that came from another game. */
  brought?: Brought;
  /** Of the wins whose score is known. */
  average: number | null;
  /** The last 30 days' results, oldest first. */
  recent: { day: string; won: boolean; score: number }[];
};

export const RECENT_DAYS = 30;

export const NO_TOTALS: Totals = { played: 0, streak: 0, bestStreak: 0, distribution: [], lastDay: "" };

export const sumOf = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

export function averageOf(distribution: number[]): number | null {
  const wins = sumOf(distribution);
  return wins > 0 ? sumOf(distribution.map((count, score) => count * score)) / wins : null;
}

/** Days won in a row. */
export type Run = { first: string; last: string; length: number };

/** A stretch of results in brief. `runs` has at least its longest, those at its two ends, and any that carries on a brought streak. */
export type Digest = { played: number; lastDay: string; wins: { score: number; count: number }[]; runs: Run[] };

/** The last day of the unbroken wins in `totals` that carry on a brought streak. */
export const carriedThrough = ({ carried }: Totals, { lastDay }: Brought): string =>
  carried?.from === lastDay ? carried.through : lastDay;

function carryOn(totals: Totals, brought: Brought, runs: Run[]): Totals["carried"] {
  const through = carriedThrough(totals, brought);
  const run = runs.find(({ first, last }) => first <= addDays(through, 1) && through < last);
  return { from: brought.lastDay, through: run?.last ?? through };
}

/** The stretch comes after the results in `totals`. */
export function addDigest(totals: Totals, { played, lastDay, wins, runs }: Digest, brought?: Brought): Totals {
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
    carried: brought && carryOn(totals, brought, runs),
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

/** The other game speaks for the days up to its last, so wins here add to its streak only from the day after. */
function broughtStreak({ earlier, results }: History, brought: Brought): { length: number; through: string } {
  let through = carriedThrough(earlier, brought);
  for (const { day, won } of results) if (won && day === addDays(through, 1)) through = day;
  return { length: brought.streak + puzzleNumber(through) - puzzleNumber(brought.lastDay), through };
}

/** The stats as seen on the player's `today`. */
export function statsOf(history: History, today: string, limit: number): Stats {
  const { earlier, results, brought } = history;
  const own = addResults(earlier, results);
  const streaks = [{ length: own.streak, through: own.lastDay }, ...(brought ? [broughtStreak(history, brought)] : [])];
  // Yesterday's streak stands until today is lost or over.
  const standing = streaks.filter(({ through }) => through >= addDays(today, -1) && through >= own.lastDay);
  const ownWins = Array.from({ length: limit + 1 }, (_, score) => own.distribution[score] ?? 0);
  const distribution = ownWins.map((wins, score) => wins + (brought?.distribution[score] ?? 0));
  return {
    played: own.played + (brought?.played ?? 0),
    won: sumOf(ownWins) + (brought?.won ?? 0),
    streak: Math.max(0, ...standing.map(({ length }) => length)),
    bestStreak: Math.max(own.bestStreak, brought?.bestStreak ?? 0, ...streaks.map(({ length }) => length)),
    distribution,
    brought,
    average: averageOf(distribution),
    recent: results
      .filter(({ day }) => day <= today && day > addDays(today, -RECENT_DAYS))
      .map((result) => ({ day: result.day, won: Boolean(result.won), score: result.score })),
  };
}
