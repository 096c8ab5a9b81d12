import { LONGEST_GUESS, SHORTEST_WORD } from "../../../worker/engine/search/pool";
import type { Expansion, Forms } from "./expand";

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

/** In how many known compounds a part must be seen. */
const LEAST_USES = 3;
/** The least product of the two parts' uses, so that a seldom used part needs a much used one. */
const LEAST_JOINT_USES = 60;

/**
 * Compounds that no list has. The dictionary would join any start to any noun, which is mostly nonsense, so each part
 * must have been seen in that place in `known` words.
 */
export function likelyCompounds({ forms, starts, lookup }: Expansion, known: Iterable<string>): string[] {
  const [startUses, endUses] = [new Map<string, number>(), new Map<string, number>()];
  const isNoun = (word: string): boolean => forms.has(word) && lookup.isEntry(word);
  const count = (uses: Map<string, number>, part: string): unknown => uses.set(part, (uses.get(part) ?? 0) + 1);
  for (const word of new Set(Array.from(known, capitalise))) {
    for (let cut = SHORTEST_WORD; cut <= word.length - SHORTEST_WORD; cut++) {
      const start = word.slice(0, cut);
      if (!starts.has(start)) continue;
      const end = capitalise(word.slice(cut));
      if (!isNoun(end)) continue;
      count(startUses, start);
      count(endUses, end);
    }
  }
  const usable = (uses: Map<string, number>): [string, number][] =>
    [...uses].filter(([part, times]) => times >= LEAST_USES && part.length <= LONGEST_GUESS - SHORTEST_WORD);
  const firsts = usable(startUses);
  return usable(endUses).flatMap(([end, endTimes]) => {
    const endings = [end, ...lookup.formsOf(end)].map((form) => form.toLowerCase());
    return firsts
      .filter(([start, startTimes]) => start !== end && startTimes * endTimes >= LEAST_JOINT_USES)
      .flatMap(([start]) =>
        endings.filter((ending) => start.length + ending.length <= LONGEST_GUESS).map((ending) => start + ending),
      );
  });
}
