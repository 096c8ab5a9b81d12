import { LANGUAGES, type LanguageCode } from "../../worker/words/languages";

/** The letters whose capitals come with the page, in tokens.css. */
const FIRST_FACE = /^[a-zäñöüß]+$/;

/** Fetches the rest of the typefaces for a first screen that needs them. Without them it is set in a system serif. */
export function loadFacesFor(language: LanguageCode): void {
  if (!FIRST_FACE.test(LANGUAGES[language].alphabet.letters)) import("./styles/text-face.css").catch(() => undefined);
}
