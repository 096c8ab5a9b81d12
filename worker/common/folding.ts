import { capitals, smallLetters, strayIn, type Alphabet } from "./alphabet";
import { msg, type Message } from "./message";

/** How a language is played. Its words are in its lexicon, and its messages in its catalogue. */
export type Language = {
  /** In the language itself. */
  name: string;
  alphabet: Alphabet;
  /** The characters that are played in a plainer form, such as without an accent, as in a regular expression's brackets. */
  folds?: string;
  /** What to tell someone who types another character, in place of naming it. */
  letterAdvice?: Message;
  /** What it writes that a keyboard from elsewhere may lack. Spell offers these as keys. */
  accented?: string;
  /** Rows of keys. "<" is backspace and ">" is enter. */
  keyboard: string;
};

/** Every accented Latin letter. */
export const ANY_ACCENT = "à-ž";

/** The lone dot is what is left of İ when it is put in lower case by another language's rules. The acute marks a Russian stress. */
const PLAINER: Record<string, string> = { œ: "oe", æ: "ae", ς: "σ", "\u0307": "", "\u0301": "" };

const plain = (character: string): string => PLAINER[character] ?? character.normalize("NFD")[0]!;

/** Text in the letters that are played, however it was typed: any case or width, composed or not. */
export function played({ alphabet, folds = "" }: Language, typed: string): string {
  const text = typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .trim();
  // Some letters, such as ΐ, are one character only in lower case.
  return smallLetters(text, alphabet)
    .normalize("NFC")
    .replace(new RegExp(`[${folds}]`, "g"), (character) =>
      alphabet.letters.includes(character) ? character : plain(character),
    );
}

/** The same for a word that a person chose, which may be borrowed with accents that its language lacks. */
export const playedAsChosen = (language: Language, word: string): string =>
  played({ ...language, folds: `${language.folds ?? ""}${ANY_ACCENT}` }, word);

/** Why some played text is not made of the language's letters, if it is not. */
export function letterFault({ alphabet, letterAdvice }: Language, text: string): Message | undefined {
  const stray = strayIn(alphabet, text);
  if (stray === undefined) return undefined;
  return (
    letterAdvice ?? msg("“{character}” is not one of this game’s letters.", { character: capitals(stray, alphabet) })
  );
}

/** Ligatures and wide letters are undone, but not punctuation, ordinals, a lone umlaut, Korean jamo or the Thai and Lao "am". */
export const plainForms = (text: string): string =>
  text.replace(/[^\p{P}ºª¨\u3131-\u318e\u0e33\u0eb3]+/gu, (run) => run.normalize("NFKC")).normalize("NFC");

const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ß: "ss", ı: "i", ς: "σ" };

/** Text without case, accents or invisible characters, so that names and lists compare as they read. */
export const comparable = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[øłđæœßıς]/g, (letter) => PLAIN[letter]!)
    .normalize("NFC");

/** What stays of a name whatever its case, accents and spacing. */
export const nameKey = (name: string): string => comparable(name).replace(/[^\p{L}\p{N}]/gu, "");

/** Whether text must pass a limit however it is composed, so that it can be refused before it is normalised. */
export const isFarLonger = (text: string, longest: number): boolean => text.length > 4 * longest;

/** Normalising takes time that grows with the square of a run of marks, and no script has more than 30 in one. */
export const HEAPED_MARKS = /[\p{M}\uff9e\uff9f]{31}/u;
