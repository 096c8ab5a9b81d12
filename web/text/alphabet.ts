import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LanguageCode } from "../../worker/api";

/** `usual` is the language's own. Browsers hold "qwerty" from when it was the default, which was no choice of theirs. */
export type Layout = "usual" | "QWERTY" | "azerty" | "qwertz" | "dvorak" | "alphabetical";

/** What the Worker's folder for a language says about it. */
export type Letters = {
  code: LanguageCode;
  /** In the language itself. */
  name: string;
  letters: string;
  /** The characters that are played without their accents, as in a regular expression's brackets. */
  folds: string;
  /** Rows of keys, with spaces between. "<" is backspace and ">" is enter. */
  layouts: Record<Layout, string>;
};

/** The letters in which a game is played. They are lower case everywhere but on screen. */
export type Alphabet = Letters & {
  /** Typed or pasted text as it is played. A character that is not a letter of this alphabet is left in. */
  fold(text: string): string;
  /** Letter for letter: ß does not become SS. */
  upper(letters: string): string;
};

const plain = (character: string): string => ({ œ: "oe", æ: "ae" })[character] ?? character.normalize("NFD")[0]!;

export const createAlphabet = (language: Letters): Alphabet => ({
  ...language,
  fold: (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(new RegExp(`(?![${language.letters}])[${language.folds}]`, "g"), plain),
  upper: (letters) => letters.replace(/[^ß]+/g, (others) => others.toUpperCase()),
});

/** For a word that a style sets in capitals, which would turn ß into SS. */
export const forCapitals = (word: string): string => word.replaceAll("ß", "ẞ");

export const PAGE_ALPHABET = createAlphabet(PAGE_LETTERS);

export const AlphabetContext = createContext(PAGE_ALPHABET);

export const useAlphabet = (): Alphabet => useContext(AlphabetContext);
