import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";

const CATALOGUES = Object.keys(import.meta.glob("./*.po"));

/** In the order of their own names, as a picker lists them. */
export const LANGUAGES_BY_NAME = LANGUAGE_CODES.toSorted((a, b) => (LANGUAGES[a].name < LANGUAGES[b].name ? -1 : 1));

/** The languages that have a catalogue. Any other has words to play, in one of these interfaces. */
export const INTERFACE_LANGUAGES = LANGUAGES_BY_NAME.filter((code) => CATALOGUES.includes(`./${code}.po`));

/** index.html chooses it, so it changes only with a new load of the page. */
export const INTERFACE_LANGUAGE = document.documentElement.lang as LanguageCode;
