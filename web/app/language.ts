import type { LanguageCode } from "../../worker/api";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { INTERFACE_LANGUAGE } from "../text/language";
import { languageName } from "../text/locale";
import { load } from "../ui/storage";

const known = (code: unknown): LanguageCode | undefined => LANGUAGE_CODES.find((each) => each === code);

/** The language of the player's words. Like the interface's, it changes only with a new load of the page. */
export const WORDS_LANGUAGE = known(load("words")) ?? INTERFACE_LANGUAGE;

/** An address may name another language, which holds for that screen alone. */
export const languageIn = (query: Record<string, string | undefined>): LanguageCode =>
  known(query.language) ?? WORDS_LANGUAGE;

/** A language's name, unless it goes without saying. */
export const foreignName = (language: LanguageCode): string | false =>
  (language !== INTERFACE_LANGUAGE || language !== WORDS_LANGUAGE) && languageName(language);
