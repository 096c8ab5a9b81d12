import { LANGUAGE_CODES, type LanguageCode } from "../../worker/words/languages";

const CATALOGUES = Object.keys(import.meta.glob("./*.po"));

/** The languages that have a catalogue. Any other has words to play, in one of these interfaces. */
export const INTERFACE_LANGUAGES = LANGUAGE_CODES.filter((code) => CATALOGUES.includes(`./${code}.po`));

/** index.html chooses it, so it changes only with a new load of the page. */
export const INTERFACE_LANGUAGE = document.documentElement.lang as LanguageCode;
