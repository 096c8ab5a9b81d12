import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { capitals } from "../../worker/common/alphabet";
import { played } from "../../worker/common/folding";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";

/** What a player may choose in place of a language's own keyboard. */
const LAYOUTS = {
  QWERTY: "qwertyuiop asdfghjkl >zxcvbnm<",
  azerty: "azertyuiop qsdfghjklm >wxcvbn<",
  qwertz: "qwertzuiop asdfghjkl >yxcvbnm<",
  dvorak: ">pyfgcrl< aoeuidhtns qjkxbmwvz",
  alphabetical: "abcdefghij klmnopqrs >tuvwxyz<",
};

/** `usual` is the language's own. Browsers hold "qwerty" from when it was the default, which was no choice of theirs. */
export type Layout = "usual" | keyof typeof LAYOUTS;

/** The letters in which a game is played. They are lower case everywhere but on screen. */
export type Alphabet = {
  code: LanguageCode;
  letters: string;
  /** Rows of keys, with spaces between. "<" is backspace and ">" is enter. */
  layouts: Record<Layout, string>;
  /** Typed or pasted text as it is played. A character that is not a letter of this alphabet is left in. */
  fold(text: string): string;
  /** Letter for letter: ß does not become SS. */
  upper(letters: string): string;
};

/** Enter and backspace are together one key wider than two letters. */
const widthOf = (row: string): number => row.length + Number(row.includes("<"));

/** Puts each letter that a layout lacks at the end of its narrowest row. */
function withEveryLetter(layout: string, letters: string): string {
  const rows = layout.split(" ");
  for (const letter of [...letters].filter((each) => !layout.includes(each))) {
    const widths = rows.map(widthOf);
    const narrowest = widths.indexOf(Math.min(...widths));
    rows[narrowest] = rows[narrowest]!.replace(/<?$/, `${letter}$&`);
  }
  return rows.join(" ");
}

function alphabetOf(code: LanguageCode): Alphabet {
  const language = LANGUAGES[code];
  const { letters } = language.alphabet;
  const chosen = Object.entries(LAYOUTS).map(([name, layout]) => [name, withEveryLetter(layout, letters)]);
  const layouts = { usual: language.keyboard, ...Object.fromEntries(chosen) };
  return {
    code,
    letters,
    layouts,
    fold: (text) => played(language, text),
    upper: (text) => capitals(text, language.alphabet),
  };
}

export const ALPHABETS = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, alphabetOf(code)])) as Record<
  LanguageCode,
  Alphabet
>;

/** For a word that a style sets in capitals, which would turn ß into SS. */
export const forCapitals = (word: string): string => word.replaceAll("ß", "ẞ");

export const AlphabetContext = createContext(ALPHABETS[DEFAULT_LANGUAGE]);

export const useAlphabet = (): Alphabet => useContext(AlphabetContext);
