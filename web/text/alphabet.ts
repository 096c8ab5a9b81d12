import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "./t";

export type Layout = "qwerty" | "azerty" | "qwertz" | "dvorak" | "alphabetical";

/** The letters in which a game is played. They are lower case everywhere but on screen. */
export type Alphabet = {
  letters: string;
  /** Typed or pasted text as it is played. A character that is not a letter of this alphabet is left in. */
  fold(text: string): string;
  upper(letters: string): string;
  /** What to tell a player who types any other character. */
  reminder: string;
  /** Rows of keys, with spaces between. "<" is backspace and ">" is enter. */
  layouts: Record<Layout, string>;
};

export const ENGLISH: Alphabet = {
  letters: "abcdefghijklmnopqrstuvwxyz",
  fold: (text) => text.normalize("NFKC").toLowerCase(),
  upper: (letters) => letters.toUpperCase(),
  reminder: t("Use only the letters A to Z."),
  layouts: {
    qwerty: "qwertyuiop asdfghjkl >zxcvbnm<",
    azerty: "azertyuiop qsdfghjklm >wxcvbn<",
    qwertz: "qwertzuiop asdfghjkl >yxcvbnm<",
    dvorak: ">pyfgcrl< aoeuidhtns qjkxbmwvz",
    alphabetical: "abcdefghij klmnopqrs >tuvwxyz<",
  },
};

export const AlphabetContext = createContext(ENGLISH);

export const useAlphabet = (): Alphabet => useContext(AlphabetContext);
