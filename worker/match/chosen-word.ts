// A set's word as it is sealed into a game.
import { LONGEST_PHRASE, LONGEST_SPELLING } from "../common/limits";
import { utf8, type Keys } from "../keys/keys";
import { seal, unseal } from "../keys/sealed";

/** A word whose maker's spelling was not kept has none. Only a calendar's has a `line`. */
export type ChosenWord = { word: string; spelling?: string; line?: string };

/** The most that a word and its spelling take as JSON. */
const MOST_BYTES = 4 * (LONGEST_PHRASE + LONGEST_SPELLING) + '["",""]'.length;

/** In any script, a word's bytes say more than its count of letters, so `isFreeText` gives every word one size. */
export function sealWord(
  keys: Keys,
  { word, spelling, line }: ChosenWord,
  context: string,
  isFreeText: boolean,
): Promise<string> {
  const text = spelling ? JSON.stringify([word, spelling, ...(line ? [line] : [])]) : word;
  return seal(keys, "set", text + " ".repeat(isFreeText ? MOST_BYTES - utf8(text).length : 0), context);
}

export async function unsealWord(keys: Keys, sealed: string): Promise<ChosenWord> {
  const text = await unseal(keys, "set", sealed);
  const [word, spelling, line]: [string, string?, string?] = text.startsWith("[") ? JSON.parse(text) : [text];
  return { word, spelling, line };
}
