import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Recipe } from "../../../worker/words/recipe";
import { everydayCompounds } from "./compounds";
import type { Expansion } from "./expand";

const require = createRequire(import.meta.url);

/** Every value in a JSON file that is a word, however the file is nested. */
const valuesIn = (path: string): string[] =>
  readFileSync(require.resolve(path), "utf8").match(/(?<=")\p{L}\p{Ll}+(?="[,\]}])/gu) ?? [];

/** Written words beyond the dictionary's own. They are only ever guesses, so no answer depends on them. */
export function moreGuesses(recipe: Recipe, expansion: Expansion, roots: string[]): string[] {
  return [
    (recipe.wordLists ?? []).flatMap(valuesIn),
    recipe.nouns ? everydayCompounds(recipe.nouns, expansion) : [],
    roots.flatMap((root) => recipe.derive?.(root, expansion.lookup) ?? []),
  ].flatMap((words) => words.filter((word) => !expansion.refused.has(word)));
}
