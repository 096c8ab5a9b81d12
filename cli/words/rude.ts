import { comparable } from "../../worker/common/folding";
import { TIER, wordAt, LONGEST_WORD, SHORTEST_WORD } from "../../worker/engine/search/pool";
import type { Lexicon } from "../../worker/engine/words/lexicon";
import { type LanguageCode } from "../../worker/words/languages";
import { ownWords } from "./recipes/folder";

function* familiarWords({ dictionary }: Lexicon): Generator<string> {
  for (let length = SHORTEST_WORD; length <= LONGEST_WORD; length++) {
    const list = dictionary(length);
    for (let index = 0; index < list.size; index++) if (list.tiers[index] === TIER.familiar) yield wordAt(list, index);
  }
}

/**
 * Every language's rude words, as names are compared. A name has no language, so a word is left out if it then reads
 * as a familiar word of any language: Turkish `göt` would refuse `got`.
 */
export function rudeInNames(lexicons: Map<LanguageCode, Lexicon>): string[] {
  const rude = new Set([...lexicons.keys()].flatMap((code) => ownWords(code, "rude")).map(comparable));
  for (const lexicon of lexicons.values()) {
    for (const word of comparable([...familiarWords(lexicon)].join("\n")).split("\n")) rude.delete(word);
  }
  return [...rude].toSorted();
}
