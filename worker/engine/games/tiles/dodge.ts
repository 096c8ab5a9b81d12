import { spreadOf } from "../../search/partition";
import { TIER, wordAt } from "../../search/pool";
import type { Family, Position } from "../../search/position";
import { shuffle } from "../../search/random";
import { markAll } from "./marks";
import { isSeparable } from "./separate";
import { shortlist } from "./shortlist";

/** Families at least this share of the largest are equally good, and the seed picks among them. */
export const CLOSE_ENOUGH = 0.9;
/** Larger families go unexamined: under seven letters, one guess almost never tells so many words apart. */
const SURELY_TANGLED = 32;
/** The work allowed for one move, in letters of the dictionary read. */
const BUDGET = 500_000;
/** Among how many families the first move looks for one that is not brittle, and from what size. */
const OPENING = { families: 3, size: 100 };
/** A family is brittle if one of so many likely guesses leaves no more than so many words. */
const BRITTLE = { guesses: 10, words: 9 };

/** From a brittle family, a second guess may leave only families that a third separates. Making sure costs too much. */
function isBrittle(position: Position, { words }: Family): boolean {
  let tried = 0;
  for (const guess of shortlist({ ...position, field: words }, [], TIER.seldom)) {
    if (spreadOf(markAll, position.pool, words, wordAt(position.dictionary, guess), 0).worst <= BRITTLE.words)
      return true;
    if (++tried === BRITTLE.guesses) break;
  }
  return false;
}

/** Keeps a family that the next guess cannot separate completely, so that the player needs three more. */
export function dodgeTiles(position: Position, families: Family[], random: () => number): Family {
  const close = shuffle(
    families.filter((family) => family.size >= CLOSE_ENOUGH * families[0]!.size),
    random,
  );
  if (position.turns.length === 0 && close.length > 1 && families[0]!.size >= OPENING.size)
    return close.slice(0, OPENING.families).find((family) => !isBrittle(position, family)) ?? close[0]!;

  const search = { left: BUDGET, firstGuess: 0 };
  // If the budget runs out, the family in doubt is a better bet than those already separated.
  const mayBeSafe = ({ size, words }: Family): boolean =>
    size > SURELY_TANGLED || (size > 2 && isSeparable(position, words, search) !== true);
  return [...close, ...families.slice(close.length)].find(mayBeSafe) ?? close[0]!;
}
