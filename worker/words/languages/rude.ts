// Apart from the registry, which the page imports and which must hold no words.
import type { LanguageCode } from ".";
import { RUDE as de } from "./de/rude";
import { RUDE as es } from "./es/rude";
import { RUDE as fr } from "./fr/rude";
import { RUDE as pt } from "./pt/rude";

/** Each language's worst words, as they are written and separated by spaces. */
export const RUDE_WORDS: Partial<Record<LanguageCode, string>> = { es, fr, de, pt };
