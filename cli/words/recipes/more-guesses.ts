import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { comparable } from "../../../worker/common/folding";
import type { Recipe } from "../../../worker/words/recipe";
import { namesIn, readRanks, spokenWords } from "../frequencies";
import { capitalise, likelyCompounds } from "./compounds";
import type { Expansion } from "./expand";

const require = createRequire(import.meta.url);

const ENGLISH = "@zxcvbn-ts/language-en";

/** Every value in a JSON file that is a word, however the file is nested. */
const valuesIn = (path: string): string[] =>
  readFileSync(require.resolve(path), "utf8").match(/(?<=")\p{L}\p{Ll}+(?="[,\]}])/gu) ?? [];

/** Words of subtitles that the dictionary lacks, less those that look like names, English or a slip of an accent. */
function colloquialisms({ frequencies, colloquial }: Recipe, { forms, refused }: Expansion): string[] {
  if (!colloquial) return [];
  const english = readRanks(ENGLISH);
  const names = new Set([ENGLISH, ...frequencies].flatMap((source) => namesIn(source, /names/i)));
  const spoken = spokenWords(frequencies[0]!).slice(0, colloquial);
  const isKnown = (word: string): boolean => forms.has(word) || forms.has(capitalise(word));
  const unaccented = new Set(spoken.filter(isKnown).map(comparable));
  return spoken.filter(
    (word) => !english.has(word) && !names.has(word) && !refused.has(capitalise(word)) && !unaccented.has(word),
  );
}

/** Written words beyond the dictionary's own. They are only ever guesses, so no answer depends on them. */
export function moreGuesses(recipe: Recipe, expansion: Expansion, answers: string[]): string[] {
  const { forms, refused } = expansion;
  const listed = (recipe.wordLists ?? []).flatMap(valuesIn);
  return [
    listed,
    colloquialisms(recipe, expansion),
    recipe.nouns ? likelyCompounds(expansion, new Set([...forms.keys(), ...listed])) : [],
    answers.flatMap((answer) => recipe.derive?.(answer, expansion.lookup) ?? []),
  ].flatMap((words) => words.filter((word) => !refused.has(word)));
}
