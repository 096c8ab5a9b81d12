import type { GameName, GameWith } from "../../worker/api";
import { t } from "../text/t";
import type { AnyDefinition, GameDefinition, PlayPart } from "./contract";
import { hangman } from "./hangman";
import { quartet } from "./quartet";
import { tiles } from "./tiles";

/** One that has dailies and modes. */
export type ListedGame = Exclude<GameName, GameWith<"setsOnly">>;

/** In the order of the tabs. The first is the one at `/`. */
const GAMES = { tiles, hangman, quartet } satisfies { [Name in ListedGame]: GameDefinition<Name> };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** The first load has only the title of any other. The rest is in parts.ts. */
const ALL = { ...GAMES, spell: { title: t("Spell", { context: "game" }), typed: true } };

/** The caller must give the definition's parts only games of the same name. */
export const definitionOf = (game: GameName): AnyDefinition => ALL[game] as AnyDefinition;

/** For a listed game. */
export const playOf = (game: GameName): PlayPart => definitionOf(game).play!;
