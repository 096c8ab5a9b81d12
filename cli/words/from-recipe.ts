import { readFileSync } from "node:fs";
import { played, type Language } from "../../worker/common/folding";
import { LONGEST_GUESS, LONGEST_WORD, SHORTEST_WORD, TIER } from "../../worker/engine/search/pool";
import { LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { RUDE_WORDS } from "../../worker/words/languages/rude";
import type { Rank, Recipe } from "../../worker/words/recipe";
import { readRanks } from "./frequencies";
import { expand, wordsIn } from "./hunspell";
import type { Stock } from "./stock";

/** How many of the commonest root words of each length, from three letters up, are candidates for answers. */
const QUOTAS = [150, 450, 1400, 1150, 1200, 1100, 900, 650, 170, 120, 90, 80, 25, 15];
const FAMILIAR_RANK = 10_000;

/** A written form, with the letters that are played for it and its place in the frequency lists. */
type Form = { word: string; written: string; place: number; isRoot: boolean };

const folderOf = (code: LanguageCode): URL => new URL(`../../worker/words/languages/${code}/`, import.meta.url);

export const recipeOf = async (code: LanguageCode): Promise<Recipe> =>
  (await import(new URL("recipe.ts", folderOf(code)).href)).recipe;

/** Every playable form: the common ones by length and then commonest first, and the rare ones as played. */
function readForms(language: Language, recipe: Recipe): { common: Form[]; rare: string[] } {
  const ranks = readRanks(recipe.frequencies);
  const rank: Rank = (written) => ranks.get(written.toLowerCase()) ?? Infinity;
  // A word without a vowel is an abbreviation.
  const playable = new RegExp(
    `^(?=.*[aeiouyäöü])[${language.alphabet.letters}]{${SHORTEST_WORD},${LONGEST_WORD}}$`,
    "u",
  );
  const common: Form[] = [];
  const rare: string[] = [];
  for (const [written, isRoot] of expand(recipe, rank, ranks.keys())) {
    const word = playable.test(written) ? written : played(language, written);
    if (!playable.test(word)) continue;
    if (rank(written) < Infinity) common.push({ word, written, isRoot, place: rank(written) });
    else if (word.length <= LONGEST_GUESS) rare.push(word);
  }
  // The lists ignore case, so `gut` ties with `Gut`; lower case goes first.
  common.sort((a, b) => a.word.length - b.word.length || a.place - b.place || (a.written < b.written ? 1 : -1));
  return { common, rare };
}

/** Each candidate's spelling. Of two roots that are played alike, the commoner stands for both. */
function candidatesIn(common: Form[]): Map<string, string> {
  const candidates = new Map<string, string>();
  const room = [...QUOTAS];
  for (const { word, written, isRoot } of common)
    if (isRoot && !candidates.has(word) && room[word.length - SHORTEST_WORD]!-- > 0) candidates.set(word, written);
  return candidates;
}

export async function stockFromRecipe(code: LanguageCode): Promise<Stock> {
  const [language, recipe] = [LANGUAGES[code], await recipeOf(code)];
  const { common, rare } = readForms(language, recipe);
  const candidates = candidatesIn(common);
  const asPlayed = (list?: string): Set<string> => new Set(wordsIn(list).map((written) => played(language, written)));
  const unwanted = asPlayed(readFileSync(new URL("not-answers.txt", folderOf(code)), "utf8").replace(/#.*/g, ""));
  const rude = asPlayed(RUDE_WORDS[code]);
  const standard = new Set([...candidates.keys()].filter((word) => !unwanted.has(word)));
  const isOffensive = (word: string): boolean =>
    !standard.has(word) && (rude.has(word) || rude.has(word.replace(/e?s$/, "")));

  const tiers = new Map<string, number>(rare.map((word) => [word, TIER.obscure]));
  const spellings = new Map<string, string>();
  // The commonest spelling is set last.
  for (const { word, written, place } of common.toReversed()) {
    tiers.set(word, place < FAMILIAR_RANK && !unwanted.has(word) ? TIER.familiar : TIER.known);
    spellings.set(word, candidates.get(word) ?? written);
  }
  for (const written of wordsIn(recipe.spellings)) spellings.set(played(language, written), written);
  for (const word of tiers.keys()) if (isOffensive(word)) tiers.set(word, TIER.offensive);
  return {
    standard: [...standard].toSorted(),
    tiers,
    spellings,
    isOffensive,
    capitalisesNouns: recipe.nouns !== undefined,
  };
}
