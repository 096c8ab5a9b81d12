import packed from "../../dist/words/words.bin";
import { DEFAULT_LANGUAGE, LANGUAGES } from "./languages";
import { openLexicon } from "./lexicon";

/** The default language's words, which are part of the Worker. */
export const bundled = openLexicon(LANGUAGES[DEFAULT_LANGUAGE], packed);
