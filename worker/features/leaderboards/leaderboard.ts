import type { KeyColumns } from "../../common/leaderboard-key";
import { RULES } from "../../engine/games";
import type { Variant } from "../../engine/games/variant";
import type { Services } from "../../services/services";
import { publicNames, type Shown } from "./names";
import { playersIn, readLeaderboard, type Tally } from "./store";

export type Leaderboard = {
  entries: (Shown & { score: number; rank: number; day: string | null })[];
  you: { score: number; rank: number; of: number } | null;
  /** How many winners had each score. */
  spread: Tally[];
  /** Wins with the score of someone who knew the answer. */
  perfectWins: number;
  /** Those who finished a daily in time, won or lost. On other boards, the winners. */
  players: number;
  /** The percentage of the other players who did worse than you. */
  betterThan: number | null;
};

/** The days from `since` up to a place's day. With `perfectApart`, perfect wins are neither listed nor ranked ahead of anyone. */
export type Selection = { variant: Variant; place: KeyColumns; isDaily: boolean; since: string; perfectApart: boolean };

export async function leaderboard(
  services: Services,
  { variant, place, isDaily, since, perfectApart }: Selection,
  player = "",
): Promise<Leaderboard> {
  const { perfectScore } = RULES[variant.game];
  const leastScore = perfectApart ? perfectScore + 1 : 0;
  const [top, tallies, [losses], [own]] = await readLeaderboard(
    await services.database(),
    place,
    since,
    leastScore,
    player,
  );
  const spreadOn = (day: string): Tally[] =>
    tallies.filter((tally) => tally.day === day).map(({ score, players }) => ({ score, players }));
  const rankOf = (score: number, day: string): number =>
    1 + playersIn(spreadOn(day), (other) => other >= leastScore && other < score);

  const spread = spreadOn(place.day);
  const lost = losses?.players ?? 0;
  const players = playersIn(spread) + lost;
  const worse = own?.listed ? lost + playersIn(spread, (score) => score > own.score) : 0;
  const isCounted = own && (own.listed || (isDaily && !own.won));
  const names = await publicNames(
    services,
    player,
    top.map((entry) => ({ ...entry, board: place.board })),
  );
  return {
    entries: top.map(({ score, day }, index) => ({
      ...names[index]!,
      score,
      day: day || null,
      rank: rankOf(score, day),
    })),
    you: own?.listed
      ? {
          score: own.score,
          rank: rankOf(own.score, place.day),
          of: playersIn(spread, (score) => score >= Math.min(leastScore, own.score)),
        }
      : null,
    spread,
    perfectWins: playersIn(spread, (score) => score <= perfectScore),
    players,
    betterThan: isCounted && players > 1 ? Math.floor((100 * worse) / (players - 1)) : null,
  };
}
