import type { TurnReview } from "../../../worker/api";
import { luckOf } from "../../ui/luck";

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

export function summaryOf(reviews: TurnReview[], won: boolean): Summary {
  // Filling in the only answer left would pad the skill of every long game.
  const choices = reviews.filter(({ before, skill }) => before > 1 || skill < 100);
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
