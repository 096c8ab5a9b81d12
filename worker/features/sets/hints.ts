// A hint as pupils get it. An example sentence may have the word in it, written in more ways than one.
import { comparable } from "../../common/folding";
import type { SetWord } from "./words";

const MASK = "…";

/** A word of up to this many letters is found inside others by chance. */
const SHORT = 3;
/** What plurals, tenses and comparisons add. */
const ENDING = /^(?:[sxde]|e[sdnr]|ers|est|ing|ly|y)$/;

/** How a word's end changes before an ending, or without one. */
const STEM_CHANGES: [end: RegExp, ...becomes: string[]][] = [
  [/(?<=..)y$/, "ies", "ied", "ier", "iest", "ily"],
  [/(?<=..)e$/, "ing"],
  [/(?<=..)fe?$/, "ves"],
  [/(?<=..)z$/, "ces"],
  [/(?<=[aeiou])[bdgmnpt]$/, "$&$&ing", "$&$&ed", "$&$&er", "$&$&est", "$&$&y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=..)ies$/, "y"],
  [/(?<=..[osxh])es$/, ""],
];

/** What lists put before a noun or a verb. The word after it gives the whole away. */
const AFTER_ARTICLE =
  /^(?:(?:to|the|an?|el|l[aeo]s?|un[aeo]?|uma?|[oa]s?|der|die|das|eine?|il|gli|de|het|een|se|sich|[οη]|το) |[ls]')(\p{L}{3,})$/iu;

/** Without case, accents, spaces or punctuation. */
const lettersOf = (text: string): string => comparable(text).replace(/[^\p{L}]|ʼ/gu, "");

/** Scripts in which no space parts a word from its neighbours, or from the particles and prefixes that it takes. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const PREFIXED = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const BETWEEN_WORDS = new RegExp(String.raw`((?:[^\p{L}\p{M}\p{Cf}]|${UNSPACED.source})+)`, "u");

/** Hides a word wherever it stands, with or without its spaces and any optional vowel marks. */
function maskAnywhere(word: string, hint: string): string {
  const hasOptionalMarks = PREFIXED.test(word);
  const characters = word.match(hasOptionalMarks ? /[\p{L}\p{N}]/gu : /[\p{L}\p{M}\p{N}]/gu) ?? [];
  const marks = hasOptionalMarks ? String.raw`\p{M}*` : "";
  const pattern = characters.map((character) => character + marks).join(String.raw`[\s\p{P}\p{Cf}]*`);
  return pattern ? hint.replace(new RegExp(pattern, "giu"), MASK) : hint;
}

export function maskedHint({ word, hint }: Pick<SetWord, "word" | "hint">): string {
  const answer = lettersOf(word);
  if (!answer || UNSPACED.test(word) || (PREFIXED.test(word) && answer.length > 1)) return maskAnywhere(word, hint);
  const masked = maskForms(word, answer, hint);
  const [, rest] = AFTER_ARTICLE.exec(word) ?? [];
  return rest ? maskForms(rest, lettersOf(rest), masked) : masked;
}

function maskForms(word: string, answer: string, hint: string): string {
  // Every form starts with this, and most hints have none.
  if (!lettersOf(hint).includes(answer.slice(0, Math.max(2, answer.length - 3)))) return hint;
  const forms = STEM_CHANGES.flatMap(([end, ...becomes]) =>
    end.test(answer) ? becomes.map((ending) => answer.replace(end, ending)) : [],
  );
  const isForm = (text: string): boolean =>
    text === answer ||
    forms.includes(text) ||
    (answer.length > 1 && text.startsWith(answer) && ENDING.test(text.slice(answer.length)));
  const holds = (text: string, anywhere: boolean): boolean =>
    answer.length > SHORT && (anywhere ? text.includes(answer) : text.startsWith(answer));
  const isPhrase = BETWEEN_WORDS.test(word.replace(/^\P{L}+|\P{L}+$/gu, ""));

  // Words are at the even places, and what lies between them at the odd ones.
  const parts = hint.split(BETWEEN_WORDS);
  const letters = parts.map((part, place) => (place % 2 ? "" : lettersOf(part)));
  for (let start = 0; start < parts.length; start += 2) {
    let run = "";
    for (let end = start; letters[end] && run.length < answer.length; end += 2) {
      run += letters[end];
      // Neighbouring words may hold a plain word by chance, so together they must be just that.
      const givesAway = end === start || isPhrase ? isForm(run) || holds(run, end === start) : run === answer;
      if (!givesAway) continue;
      parts.fill("", start, end + 1)[start] = MASK;
      start = end;
      break;
    }
  }
  return parts.join("");
}

/** For the set's maker, where pupils will not get the hint as it was written. */
export function maskOf(entry: SetWord): { maskedHint?: string } {
  const masked = maskedHint(entry);
  return masked === entry.hint ? {} : { maskedHint: masked };
}
