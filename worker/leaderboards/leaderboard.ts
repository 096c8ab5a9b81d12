import type { Services } from "../platform/services";
import { readBoard, type Place, type Tally } from "../results/store";

export type Leaderboard = {
  entries: { name: string; score: number; day: string | null; isYou: boolean }[];
  you: { score: number; rank: number; of: number } | null;
  /** How many winners had each score. */
  spread: Tally[];
};

/** The top ten from `since` up to a place's day, and how that day went. */
export async function leaderboard(services: Services, place: Place, since: string, player = ""): Promise<Leaderboard> {
  const { entries, tallies, score } = await readBoard(await services.database(), place, since, player);
  const playersBelow = (bound: number): number =>
    tallies.reduce((sum, tally) => sum + (tally.score < bound ? tally.players : 0), 0);
  return {
    entries: entries.map((entry) => ({
      name: entry.name,
      score: entry.score,
      day: entry.day || null,
      isYou: entry.player === player,
    })),
    you: score === undefined ? null : { score, rank: playersBelow(score) + 1, of: playersBelow(Infinity) },
    spread: tallies,
  };
}
