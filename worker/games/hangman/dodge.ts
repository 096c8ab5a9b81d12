import { letterSetOf } from "../../search/alphabet";
import { familiesOf, narrow } from "../../search/partition";
import { wholeField, type Field, type Pool } from "../../search/pool";
import type { Family, Position } from "../../search/position";
import { locateAll, MISS } from "./positions";

/** How many of the largest families are looked at besides the miss: for this move, and on each later one. */
const WIDTH = { now: 5, later: 2 };
/** In misses: what twice as many words are worth against other players, and how much the seed may add. */
const WORTH = { doubling: 0.35, seed: 0.2 };
/** The work allowed for one move, in words visited, and what each further position costs in that unit. */
const BUDGET = 14_000;
const POSITION_COST = 30;

const holders = new Uint32Array(32);

/** The untried letter that most words of the field contain, the earliest in the alphabet among equals. */
function commonestLetter({ letterSets }: Pool, field: Field, tried: number): number {
  holders.fill(0);
  for (let index = 0; index < field.length; index++) {
    for (let rest = letterSets[field[index]!]! & ~tried; rest !== 0; rest &= rest - 1) {
      holders[31 - Math.clz32(rest & -rest)]!++;
    }
  }
  let best = 0;
  for (let letter = 1; letter < holders.length; letter++) if (holders[letter]! > holders[best]!) best = letter;
  return best;
}

const missesIn = (family: Family): number => (family.reply === MISS ? 1 : 0);

/** The `width` largest families, and the miss if there is one. */
const promising = (families: Family[], width: number): Family[] =>
  families.filter((family, rank) => rank < width || family.reply === MISS);

/** Misses that can be forced from the commonest-letter player. Once `work` runs out, only one line is followed. */
function forcedMisses(pool: Pool, field: Field, tried: number, width: number, work: { left: number }): number {
  if (field.length === 1) return 0;
  work.left -= field.length + POSITION_COST;
  const letter = commonestLetter(pool, field, tried);
  const guess = pool.alphabet.letters[letter]!;
  let most = 0;
  for (const family of promising(familiesOf(locateAll, pool, field, guess), width)) {
    // Each further miss costs the family at least one word.
    if (missesIn(family) + family.size - 1 <= most) continue;
    const words = narrow(locateAll, pool, field, { guess, reply: family.reply });
    most = Math.max(most, missesIn(family) + forcedMisses(pool, words, tried | (1 << letter), width, work));
    if (work.left <= 0) break;
  }
  return most;
}

/** The misses that the commonest-letter player never exceeds, whatever the word. */
export const parOf = (pool: Pool): number => forcedMisses(pool, wholeField(pool.size), 0, Infinity, { left: Infinity });

/** Keeps the family from which the most misses can still be forced. */
export function dodgeHangman(
  { pool, field, turns }: Position,
  guess: string,
  families: Family[],
  random: () => number,
): Family {
  const tried = letterSetOf(pool.alphabet, turns.map((turn) => turn.guess).join("") + guess);
  const options = promising(families, WIDTH.now);
  const values = options.map((family) => {
    const words = narrow(locateAll, pool, field, { guess, reply: family.reply });
    const forced = forcedMisses(pool, words, tried, WIDTH.later, { left: BUDGET / options.length });
    return missesIn(family) + forced + WORTH.doubling * Math.log2(family.size) + WORTH.seed * random();
  });
  return options[values.indexOf(Math.max(...values))]!;
}
