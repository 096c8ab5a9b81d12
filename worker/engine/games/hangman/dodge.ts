import { letterSetOf } from "../../../common/alphabet";
import { commonestReply } from "../../search/partition";
import { wholeField, type Field, type Pool } from "../../search/pool";
import type { Budget, Family, Position } from "../../search/position";
import { MISS } from "./positions";

/** How many of the largest families are looked at besides the miss: for this move, and on each later one. */
const WIDTH = { now: 5, later: 2 };
/** In misses: what twice as many words are worth against other players, and how much the seed may add. */
const WORTH = { doubling: 0.35, seed: 0.2 };
/** The work allowed for one move, in words visited, and what each further position costs in that unit. */
const BUDGET = 14_000;
const POSITION_COST = 30;

/** A position is a stretch of `words`, which the search reorders in place so that it allocates nothing. */
type Lookahead = Budget & { pool: Pool; words: Field; width: number };

/** A binary count for each letter, side by side: `digits[n]` has every count's nth bit. */
const digits = new Int32Array(32);

/** The untried letter that most of the words contain, the earliest in the alphabet among equals. */
function commonestLetter({ pool, words }: Lookahead, start: number, end: number, tried: number): number {
  const { letterSets } = pool;
  for (let index = start; index < end; index++) {
    for (let digit = 0, carry = letterSets[words[index]!]! & ~tried; carry !== 0; digit++) {
      const before = digits[digit]!;
      digits[digit] = before ^ carry;
      carry &= before;
    }
  }
  let leaders = ~tried;
  for (let digit = 31 - Math.clz32(end - start); digit >= 0; digit--) {
    leaders = leaders & digits[digit]! || leaders;
    digits[digit] = 0;
  }
  return 31 - Math.clz32(leaders & -leaders);
}

/** Moves the words that get a reply to the front of their stretch, and counts them. */
function gather(replies: Uint16Array, words: Field, start: number, end: number, reply: number): number {
  let next = start;
  for (let index = start; index < end; index++) {
    const word = words[index]!;
    words[index] = words[next]!;
    words[next] = word;
    // Swapping every word is faster than a branch that cannot be predicted.
    next += Number(replies[word] === reply);
  }
  return next - start;
}

const missesIn = (reply: number): number => (reply === MISS ? 1 : 0);

/** Misses that can be forced from the commonest-letter player. Once the budget is spent, only one line is followed. */
function forcedMisses(search: Lookahead, start: number, end: number, tried: number): number {
  if (end - start === 1) return 0;
  search.left -= end - start + POSITION_COST;
  const { pool, words, width } = search;
  const letter = commonestLetter(search, start, end, tried);
  const replies = pool.spots[letter]!;
  let most = 0;
  // Each miss costs a word, so a family needs more words than the misses that it is to beat.
  for (let rank = 0, from = start; rank <= width && end - from > most; rank++) {
    const reply = rank < width ? commonestReply(replies, words, from, end) : MISS;
    const size = gather(replies, words, from, end, reply);
    if (missesIn(reply) + size - 1 > most) {
      most = Math.max(most, missesIn(reply) + forcedMisses(search, from, from + size, tried | (1 << letter)));
      if (search.left <= 0) break;
    }
    from += size;
  }
  return most;
}

/** The misses that the commonest-letter player never exceeds, whatever the word. */
export const parOf = (pool: Pool): number =>
  forcedMisses({ pool, words: wholeField(pool.size), width: Infinity, left: Infinity }, 0, pool.size, 0);

/** Keeps the family from which the most misses can still be forced. */
export function dodgeHangman(
  { pool, turns }: Position,
  families: Family[],
  random: () => number,
  guess: string,
): Family {
  const tried = letterSetOf(pool.alphabet, turns.map((turn) => turn.guess).join("") + guess);
  const options = families.filter((family, rank) => rank < WIDTH.now || family.reply === MISS);
  const values = options.map(({ reply, size, words }) => {
    const search = { pool, words: words.slice(), width: WIDTH.later, left: BUDGET / options.length };
    const forced = forcedMisses(search, 0, size, tried);
    return missesIn(reply) + forced + WORTH.doubling * Math.log2(size) + WORTH.seed * random();
  });
  return options[values.indexOf(Math.max(...values))]!;
}
