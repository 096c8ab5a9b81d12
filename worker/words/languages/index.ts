import { de } from "./de";
import { el } from "./el";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { it } from "./it";
import { nl } from "./nl";
import { pl } from "./pl";
import { pt } from "./pt";
import { ru } from "./ru";
import { tr } from "./tr";

export const LANGUAGES = { en, es, fr, de, pt, it, nl, pl, tr, ru, el };

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

export const DEFAULT_LANGUAGE = "en" satisfies LanguageCode;

/** Any language that has no lexicon here, in any script. Only a Spell set can be in it. */
export const OTHER_LANGUAGE = "other";

export type SetLanguage = LanguageCode | typeof OTHER_LANGUAGE;

/** For what needs an alphabet or a word list, which the other language lacks. */
export const knownLanguage = (language: SetLanguage): LanguageCode =>
  language === OTHER_LANGUAGE ? DEFAULT_LANGUAGE : language;
