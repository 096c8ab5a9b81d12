import { countBits, wordAt, type Dictionary, type Field, type Pool } from "../../search/pool";
import type { Budget, Position } from "../../search/position";
import { markAll, slot } from "./marks";

/** What scoring a guess costs, in letters of the dictionary read. */
const SCORING_COST = 1000;
const ALL = ~0;

/** What one move's searches share. A guess that separated one family often separates the next, so it goes first. */
export type Separation = Budget & { firstGuess: number };

/** Up to 32 pairs of words, a bit for each. `apart` has the pairs that a guess's letter tells apart, by its `slot`. */
type Sieve = { pairs: number; apart: Int32Array };

/** A letter tells two words apart if it is green in only one, or if only one has a copy left to colour it. */
function addPair(sieves: Sieve[], { spots, length }: Pool, first: number, second: number): void {
  if ((sieves.at(-1)?.pairs ?? ALL) === ALL) sieves.push({ pairs: 0, apart: new Int32Array(slot(length, 0, 0)) });
  const sieve = sieves.at(-1)!;
  const pair = (sieve.pairs + 1) | 0;
  sieve.pairs |= pair;
  for (let letter = 0; letter < spots.length; letter++) {
    const a = spots[letter]![first]!;
    const b = spots[letter]![second]!;
    if (a === b) continue;
    const byFirstUse = a === 0 || b === 0 ? ALL : a ^ b;
    const byRepeat = countBits(a) === countBits(b) ? a ^ b : ALL;
    for (let position = 0; position < length; position++) {
      if (byFirstUse & (1 << position)) sieve.apart[slot(position, letter, 0)]! |= pair;
      if (byRepeat & (1 << position)) sieve.apart[slot(position, letter, 1)]! |= pair;
    }
  }
}

function passes(sieves: Sieve[], { letters, length }: Dictionary, guess: number): boolean {
  for (const { pairs, apart } of sieves) {
    let told = 0;
    for (let position = 0, seen = 0; position < length; position++) {
      const letter = letters[guess * length + position]!;
      told |= apart[slot(position, letter, (seen >> letter) & 1)]!;
      seen |= 1 << letter;
    }
    if (told !== pairs) return false;
  }
  return true;
}

/** The next guess that may tell every pair apart, or the dictionary's size. */
function nextToPass(sieves: Sieve[], dictionary: Dictionary, from: number): number {
  const { letters, length, size } = dictionary;
  const { pairs, apart } = sieves[0]!;
  for (let guess = from, at = from * length; guess < size; guess++) {
    // Most guesses fail even if every letter counts as a repeat, which is twice as fast to check.
    let told = 0;
    for (let position = 0; position < length; position++) told |= apart[slot(position, letters[at++]!, 1)]!;
    if (told === pairs && passes(sieves, dictionary, guess)) return guess;
  }
  return size;
}

/**
 * Whether some valid guess gives each word of a family a different reply. Undefined if the budget ran out first.
 * A guess that is scored and fails adds a pair that it confused to the sieves, so few guesses are ever scored.
 */
export function isSeparable({ pool, dictionary }: Position, family: Field, search: Separation): boolean | undefined {
  const sieves: Sieve[] = [];
  const replies = new Uint16Array(family.length);
  for (let guess = search.firstGuess, from = 0; guess < dictionary.size; from = guess + 1) {
    markAll(pool, family, wordAt(dictionary, guess), replies);
    const repeat = replies.findIndex((reply, index) => replies.indexOf(reply) < index);
    if (repeat < 0) {
      search.firstGuess = guess;
      return true;
    }
    if (search.left <= 0) return undefined;
    addPair(sieves, pool, family[replies.indexOf(replies[repeat]!)]!, family[repeat]!);
    guess = nextToPass(sieves, dictionary, from);
    search.left -= SCORING_COST + (guess - from) * pool.length;
  }
  return false;
}
