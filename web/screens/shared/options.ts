// Options that several screens offer in a `Choice`.
import { LANGUAGES } from "../../../worker/words/languages";
import { definitionOf, GAME_NAMES } from "../../games";
import { LANGUAGES_BY_NAME } from "../../text/language";

export const LANGUAGE_OPTIONS = LANGUAGES_BY_NAME.map((code) => [code, LANGUAGES[code].name, code] as const);

/** The games in which a challenge, a set or a scheduled word can be played. */
export const CHOSEN_WORD_GAMES = GAME_NAMES.filter((game) => definitionOf(game).challenges);

export const CHOSEN_WORD_OPTIONS = CHOSEN_WORD_GAMES.map((game) => [game, definitionOf(game).title] as const);
