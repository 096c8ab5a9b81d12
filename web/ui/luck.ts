import type { TurnReview } from "../../worker/api";

/** Luck means something only with a word that holds still, and a guess that could have gone more than one way. */
export const luckOf = ({ luck, worst, before }: TurnReview): number | null => (worst < before ? luck : null);
