import { addDays } from "../platform/days";

export type DailyResult = { day: string; won: number; score: number };

export type Stats = {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Wins by score: `distribution[3]` counts those that scored 3. */
  distribution: number[];
};

/** One daily's results, oldest first, as seen on the player's `today`. */
export function statsOf(results: DailyResult[], today: string, limit: number): Stats {
  const distribution = Array.from({ length: limit + 1 }, () => 0);
  let streak = 0;
  let bestStreak = 0;
  let lastDay = "";
  for (const { day, won, score } of results) {
    streak = won ? (lastDay === addDays(day, -1) ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    lastDay = day;
    if (won) distribution[score]!++;
  }
  // Yesterday's streak stands until today is lost or over.
  const standing = lastDay >= addDays(today, -1);
  const won = results.filter((result) => result.won).length;
  return { played: results.length, won, streak: standing ? streak : 0, bestStreak, distribution };
}
