// Options that several screens offer in a `Choice`.
import { LANGUAGE_CODES } from "../../../worker/words/languages";
import { definitionOf, GAME_NAMES } from "../../games";
import { languageName } from "../../text/locale";

const capitalised = (name: string): string => name[0]!.toUpperCase() + name.slice(1);

export const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((code) => [code, capitalised(languageName(code))] as const);

/** The games in which a challenge, a set or a scheduled word can be played. */
export const CHOSEN_WORD_GAMES = GAME_NAMES.filter((game) => definitionOf(game).challenges);

export const CHOSEN_WORD_OPTIONS = CHOSEN_WORD_GAMES.map((game) => [game, definitionOf(game).title] as const);
