import { Failure } from "../../common/failure";
import { HEAPED_MARKS, isFarLonger, played } from "../../common/folding";
import { LONGEST_HINT, LONGEST_PHRASE } from "../../common/limits";
import { msg } from "../../common/message";
import { GAME_NAMES, RULES, type GameName } from "../../engine/games";
import { LANGUAGES, type LanguageCode } from "../../words/languages";

/** `word` is as it is written, in lower case. */
export type SetWord = { word: string; hint: string };

/** What a phrase shows from the start. */
export const GAP = /[ '-]/;

/** The shape of a played phrase, with "_" for each letter. A plain word has none. */
export const gapsIn = (answer: string): string | undefined =>
  GAP.test(answer) ? answer.replace(/[^ '-]/g, "_") : undefined;

function isPlayableLength(game: GameName, { length }: string): boolean {
  const [least, most] = RULES[game].playableLengths;
  return length >= least && length <= most;
}

export function requirePlayableLength(game: GameName, answer: string): void {
  if (isPlayableLength(game, answer)) return;
  const [least, most] = RULES[game].playableLengths;
  throw new Failure("wrong_length", msg("Choose a word of {least} to {most} letters.", { least, most }));
}

/** The set's own game, or one that takes any phrase where that game cannot play this one. */
export function gameFor(game: GameName, answer: string): GameName {
  const fits = !GAP.test(answer) && isPlayableLength(game, answer);
  return fits ? game : [game, ...GAME_NAMES].find((name) => RULES[name].phrases)!;
}

export const gameOfWord = (
  { game, language }: { game: GameName; language: LanguageCode },
  { word }: SetWord,
): GameName => gameFor(game, played(LANGUAGES[language], word));

/** Text that is far past its limit is left as it is, for its caller to refuse. */
const normalised = (text: string, form: "NFC" | "NFKC", longest: number): string =>
  isFarLonger(text, longest) || HEAPED_MARKS.test(text) ? text : text.normalize(form);

const spaced = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** A title, hint or line. */
export const tidyText = (typed: string): string => normalised(spaced(typed), "NFC", LONGEST_HINT);

export function tidyWord({ word, hint = "" }: { word: string; hint?: string }): SetWord {
  const plain = word
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑–]/g, "-")
    .replace(/\p{Cf}/gu, "");
  return { word: spaced(normalised(spaced(plain), "NFKC", LONGEST_PHRASE)).toLowerCase(), hint: tidyText(hint) };
}

export function requireChosenWords(game: GameName): void {
  if (!RULES[game].challenges) throw new Failure("bad_request", msg("This game has no challenges or word sets."));
}

export const noSuchWord = ({ size }: { size: number }): Failure =>
  new Failure("bad_request", msg('"index" must be from 0 to {last}.', { last: size - 1 }));

export const closedByOperator = (): Failure =>
  new Failure("set_closed", msg("This set has been closed by the site's operator."));
