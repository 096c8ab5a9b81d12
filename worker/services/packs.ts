import packed from "../../dist/words/words.bin";
import { StorageError } from "../db/faults";
import { openLexicon, type Lexicon } from "../engine/words/lexicon";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../words/languages";
import type { Bindings } from "./bindings";

/** The default language's words, which are part of the Worker. */
export const bundled = openLexicon(LANGUAGES[DEFAULT_LANGUAGE], packed);

// Results are kept, never promises: a Worker may not wait on I/O that another request began.
const opened: Partial<Record<LanguageCode, Lexicon>> = { [DEFAULT_LANGUAGE]: bundled };

/** Together the packs would outgrow a Worker, so they are assets. Under /api, only the Worker can fetch them. */
async function fetchPack(env: Bindings, code: LanguageCode): Promise<ArrayBuffer> {
  try {
    const response = await env.ASSETS.fetch(new URL(`https://assets.invalid/api/packs/${code}.bin`));
    if (!response.ok) throw new Error(`The ${code} pack answered ${response.status}.`);
    return await response.arrayBuffer();
  } catch (error) {
    throw new StorageError("assets", error);
  }
}

export const lexiconOf = async (env: Bindings, code: LanguageCode = DEFAULT_LANGUAGE): Promise<Lexicon> =>
  (opened[code] ??= openLexicon(LANGUAGES[code], await fetchPack(env, code)));
