import type { TurnReview, Game, Leaderboard } from "../../../worker/api";
import { t } from "../../text/t";
import { luckOf } from "../../ui/charts";

/** Below this skill a turn was a slip. It is where the Worker's comments stop praising. */
const STRONG = 80;

export type Summary = {
  skill: number;
  luck: number | null;
  /** The turn that mattered most, from 0: the worst slip that did harm, or else the one that narrowed the answers most. */
  key: number;
  isSlip: boolean;
};

const mean = (values: number[]): number => Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);

const indexOfMost = (values: number[]): number => values.indexOf(Math.max(...values));

/** Every guess was sure to lose, so none showed any skill. */
const isHopeless = ({ measure, best }: TurnReview): boolean =>
  (measure === "loss" || measure === "risk") && best.cost === 1;

export function summaryOf(reviews: TurnReview[], won: boolean): Summary {
  // Filling in the only answer left would pad the skill of every long game.
  const choices = reviews.filter((review) => (review.before > 1 || review.skill < 100) && !isHopeless(review));
  const lucks = reviews.map(luckOf).filter((luck) => luck !== null);
  // A weak guess that won, or left fewer answers than the best would on average, did no harm.
  const harms = reviews.map(({ skill, after, best }, index) =>
    after < best.expected || (won && index === reviews.length - 1) ? 0 : Math.max(0, STRONG - skill),
  );
  const isSlip = harms.some((harm) => harm > 0);
  return {
    skill: mean((choices.length > 0 ? choices : reviews).map(({ skill }) => skill)),
    luck: lucks.length > 0 ? mean(lucks) : null,
    key: indexOfMost(isSlip ? harms : reviews.map(({ before, after }) => before / after)),
    isSlip,
  };
}

/** How a game compares with the other winners of its puzzle. A board's spread counts only ranked wins. */
export function amongOthers(
  { status, score }: Pick<Game, "status" | "score">,
  { you, spread }: Pick<Leaderboard, "you" | "spread">,
): string {
  // The player's own listed win is in the spread, even if this game is a later replay.
  const count = (counts: (other: number) => boolean): number =>
    spread.reduce(
      (sum, tally) => sum + (counts(tally.score) ? tally.players - Number(tally.score === you?.score) : 0),
      0,
    );
  const total = count(() => true);
  // "Else" would count the player among the winners.
  if (total === 0)
    return status === "won" || you
      ? t("Nobody else has a ranked win at this puzzle.")
      : t("Nobody has a ranked win at this puzzle.");
  if (status !== "won")
    return t("{total, plural, one {# other player has} other {# other players have}} a ranked win at this puzzle.", {
      total,
    });
  return t(
    "Of {total, plural, one {# other winner} other {# other winners}}, you beat {worse, number}, tied with {level, number} and trailed {better, number}.",
    {
      total,
      worse: count((other) => other > score),
      level: count((other) => other === score),
      better: count((other) => other < score),
    },
  );
}
