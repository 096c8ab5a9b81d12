import { Failure } from "../../common/failure";
import { playedAsChosen } from "../../common/folding";
import { LONGEST_PHRASE } from "../../common/limits";
import { msg } from "../../common/message";
import { GAME_NAMES, RULES, type GameName } from "../../engine/games";
import { LANGUAGES, OTHER_LANGUAGE, type SetLanguage } from "../../words/languages";
import { isOverlong, type SetWord } from "./written";

export { tidyText, tidyWord, type SetWord } from "./written";

/** What a phrase shows from the start: its spaces and punctuation. "_" stands for a hidden letter, so it is not one. */
export const GAP = /(?!_)[ \p{P}]/u;

/** The shape of a played phrase, with "_" for each letter. A plain word has none. */
export const gapsIn = (answer: string): string | undefined =>
  GAP.test(answer) ? answer.replace(/[^ \p{P}]/gu, "_") : undefined;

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
  { game, language }: { game: GameName; language: SetLanguage },
  { word }: Pick<SetWord, "word">,
): GameName =>
  language === OTHER_LANGUAGE || isOverlong(word, LONGEST_PHRASE)
    ? game
    : gameFor(game, playedAsChosen(LANGUAGES[language], word));

export function requireChosenWords(game: GameName): void {
  if (!RULES[game].challenges && !RULES[game].setsOnly)
    throw new Failure("bad_request", msg("This game has no challenges or word sets."));
}

export const noSuchWord = ({ size }: { size: number }): Failure =>
  new Failure("bad_request", msg('"index" must be from 0 to {last}.', { last: size - 1 }));

export const noSuchSet = (): Failure =>
  new Failure(
    "not_found",
    msg("Nothing has this code. It may be mistyped, or its set or daily may have been deleted."),
  );

type Dated = { firstDay?: string | null };

export const setClosed = ({ firstDay }: Dated): Failure =>
  new Failure(
    "set_closed",
    firstDay ? msg("This daily has been closed by its maker.") : msg("This set has been closed by its maker."),
  );

export const closedByOperator = ({ firstDay }: Dated): Failure =>
  new Failure(
    "set_closed",
    firstDay
      ? msg("This daily has been closed by the site's operator.")
      : msg("This set has been closed by the site's operator."),
  );
