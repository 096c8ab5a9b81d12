import packed from "../../dist/words/words.bin";
import { StorageError } from "../db/faults";
import { ANSWERS_ONLY, openLexicon, PACK_LENGTHS, type Lexicon } from "../engine/words/lexicon";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../words/languages";
import type { Bindings } from "./bindings";
import { createRecent } from "./recent";

/** The default language's words, which are part of the Worker. */
export const bundled = openLexicon(LANGUAGES[DEFAULT_LANGUAGE], packed);

/** Of an isolate's 128 MB. Every language's five-letter pack fits together, with room for a few whole ones. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;
/** About the most that a pack's scoring tables come to, once every length has been played. */
const TABLE_BYTES = 2 ** 19;

// Results are kept, never promises: a Worker may not wait on I/O that another request began.
const opened = createRecent<Lexicon>(MOST_BYTES_KEPT);

/** Together the packs would outgrow a Worker, so they are assets. Under /api, only the Worker can fetch them. */
async function fetchPack(env: Bindings, name: string): Promise<ArrayBuffer> {
  try {
    const response = await env.ASSETS.fetch(new URL(`https://assets.invalid/api/packs/${name}.bin`));
    if (!response.ok) throw new Error(`The ${name} pack answered ${response.status}.`);
    return await response.arrayBuffer();
  } catch (error) {
    throw new StorageError("assets", error);
  }
}

/**
 * Merely receiving a whole pack takes much of a request's CPU time. Given a `length`, the lexicon may lack the
 * dictionaries and spellings of the other lengths.
 */
export async function lexiconOf(
  env: Bindings,
  code: LanguageCode = DEFAULT_LANGUAGE,
  length?: number,
): Promise<Lexicon> {
  if (code === DEFAULT_LANGUAGE) return bundled;
  const name = length === undefined ? code : `${code}-${PACK_LENGTHS.includes(length) ? length : ANSWERS_ONLY}`;
  const kept = opened.get(code) ?? opened.get(name);
  if (kept) return kept;
  const file = await fetchPack(env, name);
  return opened.keep(name, openLexicon(LANGUAGES[code], file), file.byteLength + TABLE_BYTES);
}
