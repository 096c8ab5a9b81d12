import type { Leaderboard } from "../../worker/api";
import { formatShare } from "../text/numbers";
import { t } from "../text/t";

export const MAKER_NOTE = t(
  "You made this daily and know its words, so your results are not listed or counted with the others.",
);

export const pointsText = (points: number): string => t("{points, plural, one {# point} other {# points}}", { points });

/** How a daily's win compares. There is nothing to say of one that beat nobody. */
export function betterThanText({ betterThan }: Leaderboard, isToday: boolean): string | undefined {
  if (!betterThan) return undefined;
  if (betterThan === 100)
    return isToday ? t("Better than every other player today") : t("Better than every other player that day");
  const share = formatShare(betterThan / 100);
  return isToday
    ? t("Better than {share} of today's players", { share })
    : t("Better than {share} of that day's players", { share });
}

/** A daily counts its perfect wins apart, and gives them no place. Where there are any, theirs is the lowest score. */
export const isPerfect = ({ you, spread, perfectWins }: Leaderboard): boolean =>
  perfectWins > 0 && you?.score === spread[0]?.score;

/** A daily's places are among its winners, so "1 of 1" would be untrue beside anyone else who finished. */
export const hasDailyPlace = (leaderboard: Leaderboard): boolean =>
  !isPerfect(leaderboard) && (leaderboard.you?.of !== 1 || leaderboard.players === 1);
