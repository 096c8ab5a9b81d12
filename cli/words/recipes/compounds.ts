import { LONGEST_GUESS, SHORTEST_WORD } from "../../../worker/engine/search/pool";
import type { Recipe } from "../../../worker/words/recipe";
import type { Expansion, Forms } from "./expand";
import { wordsIn } from "./folder";

type Nouns = NonNullable<Recipe["nouns"]>;

export const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The dictionary leaves most compounds to the spell checker, so look for them among the common words. */
export function commonCompounds(common: Iterable<string>, starts: Set<string>, forms: Forms): Forms {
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

/**
 * Compounds that no list has, with their common plurals. The dictionary would join any of thousands of starts to any
 * noun, which is mostly nonsense, so it is offered only everyday parts.
 */
export function everydayCompounds({ everyday }: Nouns, { forms, starts, lookup }: Expansion): string[] {
  const firsts = wordsIn(everyday.starts).filter((start) => starts.has(start) || forms.has(start));
  const isPlural = (form: string): boolean => !form.endsWith("s") && lookup.rank(form) < Infinity;
  return wordsIn(everyday.ends).flatMap((end) =>
    [end, ...lookup.formsOf(end).filter(isPlural)].flatMap((form) =>
      firsts
        .filter((start) => start !== end && start.length + form.length <= LONGEST_GUESS)
        .map((start) => start + form.toLowerCase()),
    ),
  );
}
