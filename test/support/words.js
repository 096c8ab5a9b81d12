import { readFileSync } from "node:fs";
import { createPool, letterSetOf, wholeField } from "../../worker/search/pool";
import { listOf } from "../../cli/words/pack";
import { openLexicon } from "../../worker/words/lexicon";

export const openPacked = (path) => openLexicon(new Uint8Array(readFileSync(path)).buffer);

export const lexicon = openPacked(new URL("../../dist/words/words.bin", import.meta.url));

export { wordsOf } from "../../worker/search/pool";

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const pick = (items, random) => items[Math.floor(random() * items.length)];

/** The opening position over the real words of a length. */
export function opening(length, settings = {}) {
  const pool = lexicon.current.pool(length);
  const dictionary = lexicon.dictionary(length);
  return { length, limit: 99, strict: "off", turns: [], pool, field: wholeField(pool.size), dictionary, ...settings };
}

/** The opening position over a few words, which are also the only valid guesses. */
export function openingOver(words, settings = {}) {
  const list = listOf(words.toSorted(), words[0].length);
  const dictionary = {
    ...list,
    letterSets: Uint32Array.from(words.toSorted(), letterSetOf),
    tiers: new Uint8Array(list.size),
  };
  return opening(list.length, { pool: createPool(list), field: wholeField(list.size), dictionary, ...settings });
}
