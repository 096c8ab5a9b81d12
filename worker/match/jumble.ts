import { RULES } from "../engine/games";
import { seededRandom } from "../engine/search/random";
import { secretNumbers } from "../keys/keys";
import { localeOf, writtenOf, type OpenGame } from "./open-game";

/** A hint that was only the word itself has been masked to punctuation. */
const saysAnything = (hint: string): boolean => /[^\p{P}\s]/u.test(hint);

/** Its order comes from the key, so nothing in a state undoes it. A word is sealed once for an attempt or a round. */
export async function jumbleOf(game: OpenGame): Promise<string | undefined> {
  const { record, keys, isRude = () => false } = game;
  const [{ source }, { jumble }] = [record, RULES[record.game]];
  if (!jumble || !("hint" in source) || saysAnything(source.hint)) return undefined;
  const [seed] = await secretNumbers(keys, `jumble:${source.sealed}`, 1);
  return jumble(writtenOf(game), seededRandom(seed!), isRude, localeOf(game));
}
