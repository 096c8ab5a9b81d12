import { letterAt } from "../../search/alphabet";
import { spreadOf } from "../../search/partition";
import type { Position } from "../../search/position";
import type { Outlook } from "../../search/review";
import { hiddenSpots, locateAll, MISS } from "./positions";

/** A word left by a miss counts this many times. */
export const MISS_WEIGHT = 3;

/** The cost is the weighted number of words left: on average, or at worst against the adversary. */
export function weighHangman({ pool, field, length, limit, turns }: Position, guess: string, evil: boolean): Outlook {
  const { squares, worst, chosen: misses } = spreadOf(locateAll, pool, field, guess, MISS);
  const size = field.length;
  const lastMiss = turns.filter((turn) => turn.reply === MISS).length === limit - 1;
  // The last miss ends the game, which is as bad as a miss that rules nothing out.
  const afterMiss = MISS_WEIGHT * (lastMiss && misses > 0 ? size : misses);
  const cost = evil ? Math.max(worst, afterMiss) : (squares + misses * (afterMiss - misses)) / size;
  const winning = hiddenSpots(length, turns);
  const couldWin = field.some((word) => pool.spots[letterAt(pool.alphabet, guess, 0)]![word] === winning);
  return { guess, expected: squares / size, worst, risk: misses / size, couldWin, cost };
}

export function adviseHangman(position: Position, evil: boolean): Outlook {
  return [...position.pool.alphabet.letters]
    .filter((letter) => !position.turns.some((turn) => turn.guess === letter))
    .map((letter) => weighHangman(position, letter, evil))
    .toSorted(
      (a, b) =>
        a.cost - b.cost || Number(b.couldWin) - Number(a.couldWin) || a.risk - b.risk || a.expected - b.expected,
    )[0]!;
}
