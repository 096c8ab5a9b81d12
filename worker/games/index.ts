import type { GameName, Rules } from "./contract";
import { hangman } from "./hangman";
import { tiles } from "./tiles";

export const RULES = { tiles, hangman } satisfies Record<GameName, Rules>;

/** A game's turns as the API shows them, told apart by `game`. */
export type Shown = ReturnType<(typeof RULES)[GameName]["show"]>;
