import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { capitals } from "../../worker/common/alphabet";
import { played } from "../../worker/common/folding";
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { INTERFACE_LANGUAGE } from "./language";

/** The letters in which a game is played. They are lower case everywhere but on screen. */
export type Alphabet = {
  code: LanguageCode;
  letters: string;
  /** Typed or pasted text as it is played. A character that is not a letter of this alphabet is left in. */
  fold(text: string): string;
  /** Letter for letter: ß does not become SS. */
  upper(letters: string): string;
};

function alphabetOf(code: LanguageCode): Alphabet {
  const language = LANGUAGES[code];
  const { letters } = language.alphabet;
  return {
    code,
    letters,
    fold: (text) => played(language, text),
    upper: (text) => capitals(text, language.alphabet),
  };
}

export const ALPHABETS = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, alphabetOf(code)])) as Record<
  LanguageCode,
  Alphabet
>;

/** For a word that a style sets in capitals, which would turn ß into SS. Its element needs a `lang`, for i and ı. */
export const forCapitals = (word: string): string => word.replaceAll("ß", "ẞ");

/** A played word in small letters, of which a Greek one ends with ς. */
export const withFinalSigma = (word: string): string => word.replace(/(?<=\p{L})σ$/u, "ς");

/** Outside a game, tiles hold examples from the catalogue. */
export const AlphabetContext = createContext(ALPHABETS[INTERFACE_LANGUAGE]);

export const useAlphabet = (): Alphabet => useContext(AlphabetContext);
