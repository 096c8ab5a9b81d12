import { readFileSync } from "node:fs";
import { createDictionary, createPool, listOf, TIER, wholeField } from "../../worker/engine/search/pool";
import { openLexicon } from "../../worker/engine/words/lexicon";
import { LANGUAGES } from "../../worker/words/languages";
import { en } from "../../worker/words/languages/en";

export const openPacked = (path, language = en) => openLexicon(language, new Uint8Array(readFileSync(path)).buffer);

const packs = {};

/** Any language's words, as they were built. */
export const lexiconOf = (code = "en") =>
  code === "en"
    ? lexicon
    : (packs[code] ??= openPacked(new URL(`../../dist/words/packs/${code}.bin`, import.meta.url), LANGUAGES[code]));

export const lexicon = openPacked(new URL("../../dist/words/words.bin", import.meta.url));

export { wordsOf } from "../../worker/engine/search/pool";

export const LETTERS = en.alphabet.letters;

export const openersAt = (length, language) => lexiconOf(language).current.notes("tiles", length).openers ?? [];

export const parAt = (length) => lexicon.current.notes("hangman", length).par;

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const pick = (items, random) => items[Math.floor(random() * items.length)];

/** The opening position over the real words of a length. */
export function opening(length, { language, ...settings } = {}) {
  const pool = lexiconOf(language).current.pool(length);
  const dictionary = lexiconOf(language).dictionary(length);
  return { length, limit: 99, strict: "off", turns: [], pool, field: wholeField(pool.size), dictionary, ...settings };
}

/** The opening position over a few words, which are also the only valid guesses. */
export function openingOver(words, { alphabet = en.alphabet, ...settings } = {}) {
  const list = listOf(alphabet, words.toSorted(), words[0].length);
  const dictionary = createDictionary(list, words.toSorted(), () => TIER.familiar);
  return opening(list.length, { pool: createPool(list), field: wholeField(list.size), dictionary, ...settings });
}
