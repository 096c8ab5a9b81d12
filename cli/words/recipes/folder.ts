import { existsSync, readFileSync } from "node:fs";
import type { LanguageCode } from "../../../worker/words/languages";
import type { Recipe } from "../../../worker/words/recipe";

const fileOf = (code: LanguageCode, name: string): URL =>
  new URL(`../../../worker/words/languages/${code}/${name}`, import.meta.url);

export const wordsIn = (text = ""): string[] => text.match(/\S+/g) ?? [];

export const recipeOf = async (code: LanguageCode): Promise<Recipe> =>
  (await import(fileOf(code, "recipe.ts").href)).recipe;

/** The words of one of a language's own lists, as they are written. A list that it lacks is empty. */
export function ownWords(
  code: LanguageCode,
  list: "not-answers" | "roots" | "everyday" | "rude" | "rude-here",
): string[] {
  const file = fileOf(code, `${list}.txt`);
  return existsSync(file) ? wordsIn(readFileSync(file, "utf8").normalize("NFC").replace(/#.*/g, "")) : [];
}
