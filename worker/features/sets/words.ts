import { Failure } from "../../common/failure";
import { played } from "../../common/folding";
import { msg } from "../../common/message";
import { GAME_NAMES, RULES, type GameName } from "../../engine/games";
import type { Lexicon } from "../../engine/words/lexicon";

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

export const tidyText = (typed: string): string =>
  typed
    .toWellFormed()
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const tidyWord = ({ word, hint = "" }: { word: string; hint?: string }): SetWord => ({
  word: tidyText(
    word
      .replace(/[‘’ʼ`´]/g, "'")
      .replace(/[‐‑–]/g, "-")
      .replace(/\p{Cf}/gu, "")
      .normalize("NFKC"),
  ).toLowerCase(),
  hint: tidyText(hint),
});

/** A hint for a game in play. An example sentence may have the word in it. */
export function hintWithout(lexicon: Lexicon, { word, hint }: SetWord): string {
  const answer = played(lexicon.language, word);
  const span = answer.split(GAP).length;
  const parts = hint.split(/([^\p{L}\p{M}]+)/u);
  for (let start = 0; start < parts.length; start += 2) {
    const run = parts.slice(start, start + 2 * span - 1);
    const text = played(lexicon.language, tidyWord({ word: run.join("") }).word);
    // A longer word gives it away too, though not by chance when the answer is very short.
    if (answer.length > 3 ? text.includes(answer) : text === answer)
      parts.fill("", start, start + run.length)[start] = "…";
  }
  return parts.join("");
}

export function requireChosenWords(game: GameName): void {
  if (!RULES[game].challenges) throw new Failure("bad_request", msg("This game has no challenges or word sets."));
}

export const noSuchWord = ({ words }: { words: SetWord[] }): Failure =>
  new Failure("bad_request", msg('"index" must be from 0 to {last}.', { last: words.length - 1 }));

export const closedByOperator = (): Failure =>
  new Failure("set_closed", msg("This set has been closed by the site's operator."));
