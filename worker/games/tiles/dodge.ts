import type { Family, Position } from "../../search/position";
import { shuffle } from "../../search/random";
import { isSeparable } from "./separate";

/** Families at least this share of the largest are equally good, and the seed picks among them. */
const CLOSE_ENOUGH = 0.9;
/** Larger families go unexamined: under seven letters, one guess almost never tells so many words apart. */
const SURELY_TANGLED = 32;
/** The work allowed for one move, in letters of the dictionary read. Games of five letters never need it all. */
const BUDGET = 500_000;

/** Keeps a family that the next guess cannot separate completely, so that the player needs three more. */
export function dodgeTiles(position: Position, _guess: string, families: Family[], random: () => number): Family {
  const close = families.filter((family) => family.size >= CLOSE_ENOUGH * families[0]!.size);
  const preferred = [...shuffle(close, random), ...families.slice(close.length)];
  const search = { left: BUDGET, firstGuess: 0 };
  // If the budget runs out, the family in doubt is a better bet than those already separated.
  const mayBeSafe = ({ size, words }: Family): boolean =>
    size > SURELY_TANGLED || (size > 2 && isSeparable(position, words, search) !== true);
  return preferred.find(mayBeSafe) ?? preferred[0]!;
}
