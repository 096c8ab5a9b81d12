import { narrow } from "./partition";
import type { Position, Search, Turn } from "./position";
import type { Reviewer } from "./review";

/** The work allowed for one request, in scorings, and what a step costs in that unit besides its search. */
const BUDGET = 70_000;
const STEP_COST = 2000;

export const advance = ({ replyToAll }: Search, position: Position, turn: Turn): Position => ({
  ...position,
  turns: [...position.turns, turn],
  field: narrow(replyToAll, position.pool, position.field, turn),
});

/** Asked before each search of a request, it says whether that one still fits. The first always does. */
export function allowance({ effort }: Reviewer, openers: string[]): (position: Position) => boolean {
  let spent = 0;
  return (position) => {
    const isFirst = spent === 0;
    spent += effort(position, openers) + STEP_COST;
    return isFirst || spent <= BUDGET;
  };
}
