import { en } from "./en";

export const LANGUAGES = { en };

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

export const DEFAULT_LANGUAGE = "en" satisfies LanguageCode;
