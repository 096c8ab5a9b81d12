// A set's word as it is sealed into a game.
import type { Keys } from "../keys/keys";
import { seal, unseal } from "../keys/sealed";

/** A word whose maker's spelling was not kept has none. */
export type ChosenWord = { word: string; spelling?: string };

export const sealWord = (keys: Keys, { word, spelling }: ChosenWord, context: string): Promise<string> =>
  seal(keys, "set", spelling ? JSON.stringify([word, spelling]) : word, context);

export async function unsealWord(keys: Keys, sealed: string): Promise<ChosenWord> {
  const text = await unseal(keys, "set", sealed);
  const [word, spelling]: [string, string?] = text.startsWith("[") ? JSON.parse(text) : [text];
  return { word, spelling };
}
