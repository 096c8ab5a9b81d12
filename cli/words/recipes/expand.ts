import { LONGEST_GUESS, LONGEST_WORD } from "../../../worker/engine/search/pool";
import type { Lookup, Rank, Recipe } from "../../../worker/words/recipe";
import { capitalise, commonCompounds } from "./compounds";
import { wordsIn } from "./folder";
import { eachSuffixed, type Hunspell } from "./hunspell";

/** Each written form, and whether it is a root. */
export type Forms = Map<string, boolean>;

export type Expansion = {
  /** Those that are short enough to guess, and the common ones of any length. */
  forms: Forms;
  /** Names and forbidden words. */
  refused: Set<string>;
  /** What may start a compound. */
  starts: Set<string>;
  lookup: Lookup;
};

function lookupIn(hunspell: Hunspell, rank: Rank, bases: Map<string, string[]>): Lookup {
  let flagsByStem: Map<string, string[]> | undefined;
  // Indexed on first use, since most recipes never ask.
  function flagsOf(word: string): string[] | undefined {
    if (!flagsByStem) {
      flagsByStem = new Map();
      for (const { stem, flags } of hunspell.entries) flagsByStem.set(stem, [flags, ...(flagsByStem.get(stem) ?? [])]);
    }
    return flagsByStem.get(word);
  }
  return {
    rank,
    isEntry: (word) => flagsOf(word) !== undefined,
    basesOf: (word) => bases.get(word) ?? [],
    formsOf(word) {
      const forms: string[] = [];
      eachSuffixed(hunspell, word, flagsOf(word)?.flatMap(hunspell.split) ?? [], Infinity, (form) => forms.push(form));
      return forms;
    },
  };
}

/** hunspell-reader parses the affixes, but they are applied here: its own expansion takes four times as long. */
export function expand(hunspell: Hunspell, recipe: Recipe, rank: Rank, common: Iterable<string>): Expansion {
  const { aff, entries, split, prefixes, suffixes } = hunspell;
  const forms: Forms = new Map();
  const bases = new Map<string, string[]>();
  const add = (form: string, isRoot: boolean): void => {
    if (form.length <= LONGEST_GUESS || rank(form) < Infinity) forms.set(form, isRoot || forms.get(form) === true);
  };
  const inflect = (stem: string, flags: string[], isRoot: boolean): void => {
    if (!flags.includes(aff.NEEDAFFIX!)) add(stem, isRoot);
    if (flags.length === 0) return;
    const room = (rank(stem) < Infinity ? LONGEST_WORD : LONGEST_GUESS) - stem.length;
    eachSuffixed(hunspell, stem, flags, room, (form, next) => {
      const isCommon = rank(form) < Infinity;
      if (isCommon && form !== stem) bases.set(form, [stem, ...(bases.get(form) ?? [])]);
      // A suffix that takes suffixes of its own makes a new word, such as a noun from a verb.
      if (next.some((other) => suffixes.has(other))) inflect(form, next, isRoot);
      else if (isCommon || form.length <= LONGEST_GUESS)
        forms.set(form, (isCommon && recipe.isRoot?.(form, stem, rank)) || forms.get(form) === true);
    });
  };

  // A capitalised noun, unlike most names, is also listed in lower case as the end of a compound.
  const ends = new Set(wordsIn(recipe.nouns?.takenForNames));
  if (recipe.nouns) for (const { stem, flags } of entries) if (split(flags).includes(aff.COMPOUNDEND!)) ends.add(stem);
  const starts = new Set<string>();
  const refused = new Set<string>();
  for (const entry of entries) {
    const { line, stem } = entry;
    const [lower, flags] = [stem.toLowerCase(), split(entry.flags)];
    if (flags.includes(aff.ONLYINCOMPOUND!)) continue;
    if (flags.includes(recipe.nouns?.startFlag ?? "")) starts.add(stem);
    if (flags.includes(aff.FORBIDDENWORD!) || (stem !== lower && !ends.has(lower))) {
      if (!flags.includes(aff.NEEDAFFIX!)) refused.add(stem);
      continue;
    }
    const isRoot = !recipe.guessOnly?.test(line);
    inflect(stem, flags, isRoot);
    for (const flag of flags) {
      for (const { match, remove, attach, next } of prefixes.get(flag) ?? []) {
        if (!match.test(stem)) continue;
        const form = attach + stem.slice(remove.length);
        if (rank(form) < Infinity || !recipe.doubtfulPrefixes?.includes(flag))
          inflect(form, [...flags, ...next], isRoot);
      }
    }
  }
  if (recipe.nouns) for (const [noun, isRoot] of commonCompounds(common, starts, forms)) add(noun, isRoot);
  // A name can come back as a form or a compound: `Polen`, `Neumann`.
  for (const word of wordsIn(recipe.notWords)) refused.add(capitalise(word));
  for (const word of [...refused, ...wordsIn(recipe.nouns?.commoner)]) forms.delete(word);
  return { forms, refused, starts, lookup: lookupIn(hunspell, rank, bases) };
}
