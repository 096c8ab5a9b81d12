// Text in any script, as Spell compares it.

import { plainForms } from "../../../common/folding";

/** A joiner stays where it may shape a letter, as in Persian. */
const INVISIBLE = /(?!\p{Join_Control})\p{DI}|(?<![^\p{sc=Latin}\P{L}]|\p{M})\p{Join_Control}/gu;

/** Without the differences that a keyboard makes. Case stays. */
export const tidy = (typed: string): string =>
  plainForms(typed.toWellFormed().replace(INVISIBLE, "").replaceAll("´", "'"))
    .replace(/[‘’ʼʻ`′׳＇]/g, "'")
    .replace(/[“”„״]/g, '"')
    .replace(/[‐‑–—－]/g, "-")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const lowerCase = (text: string, locale = "en"): string =>
  text.toLocaleLowerCase(locale).replaceAll("i\u0307", "i").normalize("NFC");

/** A capital I stands for "i", or in Turkish for "ı". In a language that is not known, it may be either. */
export const lowerCases = (text: string, locale?: string): string[] => [
  ...new Set((locale ? [locale] : ["en", "tr"]).map((each) => lowerCase(text, each))),
];

/** Texts in lower case are spelled alike if their keys are. Greek's sigmas have one capital, and few keyboards a joiner. */
export const keyOf = (text: string): string => text.replaceAll("ς", "σ").replace(/\p{Join_Control}/gu, "");

/** Capitals that have more letters cannot be undone: those of "Straße" are "STRASSE". */
export const isCapitalsOf = (capitals: string, text: string): boolean =>
  capitals.length > text.length && capitals === text.toUpperCase().normalize("NFC");

/** Greek capitals are written without accents, so such a word does not say where they go. */
export const isGreekCapitals = (word: string): boolean => /^(?:[Α-ΩΪΫ]|\P{L})+$/u.test(word) && /[Α-Ω]/.test(word);

export const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0301\u0308]/g, "")
    .normalize("NFC");
