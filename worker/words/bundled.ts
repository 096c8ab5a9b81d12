import packed from "../../dist/words/words.bin";
import { openLexicon } from "./lexicon";

export const lexicon = openLexicon(packed);
