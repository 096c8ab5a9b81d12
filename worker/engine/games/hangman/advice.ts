import { letterAt } from "../../../common/alphabet";
import { spreadOf } from "../../search/partition";
import type { Position } from "../../search/position";
import type { Outlook } from "../../search/review";
import { hiddenSpots, locateAll, MISS } from "./positions";

/** A word left by a miss counts this many times. */
export const MISS_WEIGHT = 3;

/** What weighing one more letter costs, in scorings. */
const LETTER_COST = 45;

/** The cost is the weighted number of words left: on average, or at worst against the adversary. */
function weighLetter({ pool, field, length, limit, turns }: Position, guess: string, evil: boolean): Outlook {
  const { squares, worst, chosen } = spreadOf(locateAll, pool, field, guess, MISS);
  const [size, risk] = [field.length, chosen / field.length];
  const [spots, winning] = [pool.spots[letterAt(pool.alphabet, guess, 0)]!, hiddenSpots(length, turns)];
  const outlook = {
    guess,
    expected: squares / size,
    worst,
    risk,
    couldWin: field.some((word) => spots[word] === winning),
  };
  // The last miss ends the game, so nothing else counts.
  if (turns.filter((turn) => turn.reply === MISS).length === limit - 1) {
    // The adversary takes it with any one word that lacks the letter.
    const loss = evil ? Number(chosen > 0) : risk;
    return { ...outlook, measure: "risk", risk: loss, cost: loss };
  }
  if (evil) return { ...outlook, measure: "weightedWorst", cost: Math.max(worst, MISS_WEIGHT * chosen) };
  return { ...outlook, measure: "weightedMean", cost: (squares + (MISS_WEIGHT - 1) * chosen ** 2) / size };
}

/** A letter that cannot miss is free, and any other can still follow it, so nothing beats it. */
export function weighHangman(position: Position, guess: string, evil: boolean): Outlook {
  const outlook = weighLetter(position, guess, evil);
  return outlook.risk === 0 ? { ...outlook, measure: "risk", cost: 0 } : outlook;
}

export function adviseHangman(position: Position, evil: boolean, _openers: string[], played?: string): Outlook {
  const own = played === undefined ? undefined : weighHangman(position, played, evil);
  if (own?.risk === 0) return own;
  const best = [...position.pool.alphabet.letters]
    .filter((letter) => !position.turns.some((turn) => turn.guess === letter))
    .map((letter) => weighLetter(position, letter, evil))
    .toSorted(
      (a, b) =>
        a.cost - b.cost || Number(b.couldWin) - Number(a.couldWin) || a.risk - b.risk || a.expected - b.expected,
    )[0]!;
  return own?.cost === best.cost ? own : best;
}

/** Each letter takes two passes over the field. */
export const effortOfHangman = ({ pool, field }: Position): number =>
  pool.alphabet.letters.length * (2 * field.length + LETTER_COST);
