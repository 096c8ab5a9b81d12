import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parseAff } from "hunspell-reader";
import { LONGEST_GUESS, LONGEST_WORD, SHORTEST_WORD } from "../../worker/engine/search/pool";
import type { Rank, Recipe } from "../../worker/words/recipe";

const require = createRequire(import.meta.url);

/** Each written form, and whether it is a root. */
type Forms = Map<string, boolean>;

export const wordsIn = (text = ""): string[] => text.match(/\S+/g) ?? [];
const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function readDictionary({ dictionary, skip, notWords }: Recipe) {
  const read = (name: string): string => readFileSync(join(dirname(require.resolve(dictionary)), name), "utf8");
  // Rules that add a hyphen or an apostrophe are most of the Portuguese file, and never give a playable word.
  const aff = parseAff(read("index.aff").replace(/^[PS]FX +\S+ +\S+ +[^\s/]*[-'’.].*$/gm, ""));
  const split = (flags = ""): string[] => flags.match(aff.FLAG === "long" ? /../g : /./g) ?? [];
  const rulesOf = (affixes: typeof aff.SFX) =>
    new Map(
      [...(affixes ?? [])].map(([flag, { substitutionsForRegExps }]) => [
        flag,
        substitutionsForRegExps.flatMap(({ match, substitutions }) =>
          substitutions
            .map(({ remove, attach, attachRules }) => ({
              match,
              attach,
              remove: remove.replace(/^0$/, ""),
              next: split(attachRules),
            }))
            .filter(({ next }) => !next.includes(aff.ONLYINCOMPOUND!)),
        ),
      ]),
    );
  const unwanted = new Set(wordsIn(notWords));
  const entries = [...read("index.dic").matchAll(/^(\p{L}\p{Ll}{1,15})(?:\/(\S*))?\r?$/gmu)]
    .filter(([line, stem]) => !skip?.test(line) && !unwanted.has(stem!.toLowerCase()))
    .map(([line, stem, flags]) => ({ line, stem: stem!, flags: split(flags) }));
  return { aff, entries, prefixes: rulesOf(aff.PFX), suffixes: rulesOf(aff.SFX) };
}

/** hunspell-reader parses the affixes, but they are applied here: its own expansion takes four times as long. */
export function expand(recipe: Recipe, rank: Rank, common: Iterable<string>): Forms {
  const { aff, entries, prefixes, suffixes } = readDictionary(recipe);
  const forms: Forms = new Map();
  const add = (form: string, isRoot: boolean): void => {
    if (form.length <= LONGEST_GUESS || rank(form) < Infinity) forms.set(form, isRoot || forms.get(form) === true);
  };
  const inflect = (stem: string, flags: string[], isRoot: boolean): void => {
    if (!flags.includes(aff.NEEDAFFIX!)) add(stem, isRoot);
    const room = (rank(stem) < Infinity ? LONGEST_WORD : LONGEST_GUESS) - stem.length;
    for (const flag of flags) {
      for (const { match, remove, attach, next } of suffixes.get(flag) ?? []) {
        if (attach.length - remove.length > room || !stem.endsWith(remove) || !match.test(stem)) continue;
        const form = stem.slice(0, stem.length - remove.length) + attach;
        // A suffix that takes suffixes of its own makes a new word, such as a noun from a verb.
        if (next.some((other) => suffixes.has(other))) inflect(form, next, isRoot);
        else add(form, rank(form) < Infinity && (recipe.isRoot?.(form, stem, rank) ?? false));
      }
    }
  };

  // A noun, unlike most names, is also listed in lower case as the end of a compound.
  const ends = new Set(entries.filter(({ flags }) => flags.includes(aff.COMPOUNDEND!)).map(({ stem }) => stem));
  for (const noun of wordsIn(recipe.nouns?.takenForNames)) ends.add(noun);
  const starts = new Set<string>();
  const refused = new Set<string>();
  for (const { line, stem, flags } of entries) {
    const lower = stem.toLowerCase();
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
  if (recipe.nouns) for (const [noun, isRoot] of compounds(common, starts, forms)) add(noun, isRoot);
  // A name can come back as a form or a compound: `Polen`, `Neumann`.
  for (const word of wordsIn(recipe.notWords)) refused.add(capitalise(word));
  for (const word of [...refused, ...wordsIn(recipe.nouns?.commoner)]) forms.delete(word);
  return forms;
}

/** The dictionary leaves most compounds to the spell checker, so look for them among the common words. */
function compounds(common: Iterable<string>, starts: Set<string>, forms: Forms): Forms {
  const found: Forms = new Map();
  for (const word of common) {
    const noun = capitalise(word);
    if (forms.has(word) || forms.has(noun)) continue;
    for (let cut = SHORTEST_WORD; cut <= word.length - SHORTEST_WORD && !found.has(noun); cut++) {
      const start = noun.slice(0, cut);
      // The dictionary lacks some starts (`Mistkerl`), but any short noun would let in names.
      const canStart = starts.has(start) || (cut > SHORTEST_WORD && forms.get(start));
      const isRoot = canStart ? forms.get(capitalise(word.slice(cut))) : undefined;
      if (isRoot !== undefined) found.set(noun, isRoot);
    }
  }
  return found;
}
