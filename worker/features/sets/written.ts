// A word as a teacher writes it, and the form of it that is played.
import { smallLetters } from "../../common/alphabet";
import { HEAPED_MARKS, isFarLonger, plainForms } from "../../common/folding";
import { LONGEST_HINT, LONGEST_PHRASE } from "../../common/limits";
import { knownLanguage, LANGUAGES, type SetLanguage } from "../../words/languages";

/** `word` is the form that is played, in lower case. `spelling` is as it was written: "Madrid", "cansado/a". On a calendar it may have a `line` for its game's end. */
export type SetWord = { word: string; spelling: string; hint: string; line?: string };

/** `word` is as written, unless a `spelling` comes with it. */
export type TypedWord = { word: string; spelling?: string; hint?: string; line?: string };

/** Text that is far past its limit is left as it is, for its caller to refuse. */
export const isOverlong = (text: string, longest: number): boolean =>
  isFarLonger(text, longest) || HEAPED_MARKS.test(text);

const spaced = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** A title, hint or line. */
export function tidyText(typed: string): string {
  const text = spaced(typed);
  return isOverlong(text, LONGEST_HINT) ? text : text.normalize("NFC");
}

/** Joiners are part of Persian and Indic spelling. */
const INVISIBLE = /(?!\p{Join_Control})\p{Cf}|(?<![^\p{sc=Latin}\P{L}]|[^\u0300-\u036f\P{M}])\p{Join_Control}/gu;

function tidySpelling(typed: string): string {
  const text = spaced(
    typed
      .replace(/[‘’ʼ`´]/g, "'")
      .replace(/[‐‑–]/g, "-")
      .replace(INVISIBLE, ""),
  );
  return isOverlong(text, LONGEST_PHRASE) ? text : spaced(plainForms(text));
}

const OPTIONAL = /[([（][^()[\]（）]*[)\]）]/gu;
/** "cansado, -a", "das Haus, ¨-er" and "der Lehrer, -"; "étudiant·e" and "Schüler*in"; and the star that marks a hard word. */
const OTHER_ENDING =
  /, ?[-¨]{1,2}[\p{L}\p{M}]*|(?<=\p{L})(?:·(?:[lnstv]?e|rice|euse|ère)(?:·?s)?|\*+(?:in|innen)?)(?!\p{L})/gu;
const OTHER_WORD = /(?<=[\p{L}\p{M}.]) ?\/ ?[\p{L}\p{M}'-]+/gu;
/** "el / la artista", where the slash is spaced but only the articles differ. */
const ARTICLES = /^\S{1,3} \/ \S{1,3} /u;

/** A slash parts whole phrases if it is spaced, or if they are alike in length. Otherwise it parts two words. */
function firstAlternative(text: string): string {
  const phrases = text.split("/").map((phrase) => phrase.trim());
  const sizes = phrases.map((phrase) => phrase.split(" ").length);
  const areAlike = sizes.every((size) => size > 1 && size === sizes[0]);
  return areAlike || (text.includes(" / ") && !ARTICLES.test(text)) ? phrases[0]! : text.replace(OTHER_WORD, "");
}

/** What is played of a word with alternatives: the first of them, without whatever is in brackets. */
function formOf(spelling: string): string {
  if (isOverlong(spelling, LONGEST_PHRASE)) return spelling;
  const form = firstAlternative(spaced(spelling.replace(OPTIONAL, "").replace(OTHER_ENDING, "")));
  return /\p{L}/u.test(form) ? form : spelling;
}

export const hasAlternatives = ({ spelling }: Pick<SetWord, "spelling">): boolean => formOf(spelling) !== spelling;

/** A `spelling` with alternatives goes with any form. Any other is dropped if `word` has been changed from it. */
export function tidyWord(typed: TypedWord, language: SetLanguage): SetWord {
  const { alphabet } = LANGUAGES[knownLanguage(language)];
  const written = tidySpelling(typed.word);
  const word = smallLetters(formOf(written), alphabet);
  const spelling = typed.spelling ? tidySpelling(typed.spelling) : written;
  const fits = smallLetters(spelling, alphabet) === word || hasAlternatives({ spelling });
  const line = tidyText(typed.line ?? "");
  return { word, spelling: fits ? spelling : written, hint: tidyText(typed.hint ?? ""), ...(line && { line }) };
}
