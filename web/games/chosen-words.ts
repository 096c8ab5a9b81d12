import { entryOf, GAME_NAMES } from ".";

/** The games in which a challenge or a set can be played. */
export const CHOSEN_WORD_GAMES = GAME_NAMES.filter((game) => entryOf(game).challenges);
