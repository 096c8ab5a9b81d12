import type { GameName } from "../../worker/api";
import type { AnyDefinition, GameDefinition } from "./contract";
import { hangman } from "./hangman";
import { quartet } from "./quartet";
import { tiles } from "./tiles";

/** In the order of the tabs. The first is the one at `/`. */
const GAMES = { tiles, hangman, quartet } satisfies { [Name in Exclude<GameName, "spell">]: GameDefinition<Name> };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** The caller must give the definition's parts only games of the same name. */
export const definitionOf = (game: GameName): AnyDefinition => GAMES[game as keyof typeof GAMES] as AnyDefinition;
