import { played, type Language } from "../../../worker/common/folding";
import { LONGEST_GUESS, LONGEST_WORD, SHORTEST_WORD, TIER } from "../../../worker/engine/search/pool";
import { LANGUAGES, type LanguageCode } from "../../../worker/words/languages";
import type { Rank, Recipe } from "../../../worker/words/recipe";
import { readRanks } from "../frequencies";
import type { Stock } from "../stock";
import { expand, type Expansion } from "./expand";
import { ownWords, recipeOf, wordsIn } from "./folder";
import { readHunspell } from "./hunspell";
import { moreGuesses } from "./more-guesses";

/** How many of the commonest root words of each length, from three letters up, are candidates for answers. */
const QUOTAS = [150, 450, 1400, 1150, 1200, 1100, 900, 650, 170, 120, 90, 80, 25, 15];
const FAMILIAR_RANK = 10_000;

/** A written form, with the letters that are played for it and its place in the frequency lists. */
type Form = { word: string; written: string; place: number; isRoot: boolean };

/** The letters that are played for a written form, if it can be played. */
type Reader = (written: string) => string | undefined;

function readerOf(language: Language, { vowels }: Recipe): Reader {
  const { letters } = language.alphabet;
  // A word without a vowel is an abbreviation.
  const playable = new RegExp(`^(?=.*[${vowels}])[${letters}]{${SHORTEST_WORD},${LONGEST_WORD}}$`);
  const other = new RegExp(`[^${letters}]`, "g");
  // Character by character, because `played` is too slow for a million words.
  const folded: Record<string, string> = {};
  return (written) => {
    const word = written.replace(other, (character) => (folded[character] ??= played(language, character)));
    return playable.test(word) ? word : undefined;
  };
}

/** Every playable form: the common ones by length and then commonest first, and the rare ones as played. */
function sortForms({ forms, lookup }: Expansion, read: Reader): { common: Form[]; rare: string[] } {
  const common: Form[] = [];
  const rare: string[] = [];
  for (const [written, isRoot] of forms) {
    const [word, place] = [read(written), lookup.rank(written)];
    if (word === undefined) continue;
    if (place < Infinity) common.push({ word, written, isRoot, place });
    else if (word.length <= LONGEST_GUESS) rare.push(word);
  }
  // The lists ignore case, so `gut` ties with `Gut`; lower case goes first.
  common.sort((a, b) => a.word.length - b.word.length || a.place - b.place || (a.written < b.written ? 1 : -1));
  return { common, rare };
}

/** Each candidate's spelling. Of two roots that are played alike, the commoner stands for both. */
function candidatesIn(common: Form[], recipe: Recipe, { lookup }: Expansion): Map<string, string> {
  const candidates = new Map<string, string>();
  const room = [...QUOTAS];
  for (const { word, written, isRoot } of common) {
    if (!isRoot || candidates.has(word) || recipe.isInflection?.(written, lookup)) continue;
    if (room[word.length - SHORTEST_WORD]!-- > 0) candidates.set(word, recipe.respell?.(written, lookup) ?? written);
  }
  return candidates;
}

function furtherRoots(code: LanguageCode, { forms, lookup }: Expansion, read: Reader): [string, string][] {
  const roots = ownWords(code, "roots");
  const unknown = roots.filter((root) => !read(root) || !(forms.has(root) || lookup.isEntry(root)));
  if (unknown.length > 0)
    throw new Error(
      `${code}/roots.txt has words that the dictionary lacks or that cannot be played: ${unknown.join(" ")}`,
    );
  return roots.map((root) => [read(root)!, root]);
}

export async function stockFromRecipe(code: LanguageCode): Promise<Stock> {
  const [language, recipe] = [LANGUAGES[code], await recipeOf(code)];
  const read = readerOf(language, recipe);
  const ranks = readRanks(...recipe.frequencies);
  const rank: Rank = (written) => ranks.get(written.toLowerCase()) ?? Infinity;
  const expansion = expand(readHunspell(recipe), recipe, rank, ranks.keys());
  const { common, rare } = sortForms(expansion, read);
  const candidates = new Map([...candidatesIn(common, recipe, expansion), ...furtherRoots(code, expansion, read)]);
  const asPlayed = (words: string[]): Set<string> => new Set(words.map((written) => played(language, written)));
  const unwanted = asPlayed(ownWords(code, "not-answers"));
  const rude = asPlayed([...ownWords(code, "rude"), ...ownWords(code, "rude-here")]);
  const standard = new Set([...candidates.keys()].filter((word) => !unwanted.has(word)));
  const isOffensive = (word: string): boolean =>
    (rude.has(word) || (word.endsWith("s") && rude.has(word.replace(/e?s$/, "")))) && !standard.has(word);

  const tiers = new Map<string, number>();
  const spellings = new Map<string, string>();
  const roots = common.filter(({ word, isRoot }) => isRoot && !unwanted.has(word)).map(({ written }) => written);
  for (const written of moreGuesses(recipe, expansion, roots)) {
    const word = written.length <= LONGEST_GUESS && read(written);
    if (word && word.length <= LONGEST_GUESS) tiers.set(word, TIER.obscure);
  }
  for (const word of rare) tiers.set(word, TIER.obscure);
  for (const written of ownWords(code, "everyday")) {
    const word = read(written);
    if (word === undefined) throw new Error(`${code}/everyday.txt has "${written}", which cannot be played.`);
    tiers.set(word, TIER.obscure);
  }
  // The commonest spelling is set last.
  for (const { word, written, place } of common.toReversed()) {
    tiers.set(word, place < FAMILIAR_RANK && !unwanted.has(word) ? TIER.familiar : TIER.known);
    spellings.set(word, written);
  }
  for (const [word, written] of candidates) spellings.set(word, written);
  for (const written of wordsIn(recipe.spellings)) spellings.set(played(language, written), written);
  for (const word of tiers.keys()) if (isOffensive(word)) tiers.set(word, TIER.offensive);
  return {
    standard: [...standard].toSorted(),
    candidates: [...standard].map((word) => spellings.get(word)!),
    tiers,
    spellings,
    isOffensive,
    capitalisesNouns: recipe.nouns !== undefined,
  };
}
