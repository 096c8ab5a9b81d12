import type { Rules } from "./contract";
import { hangman } from "./hangman";
import { quartet } from "./quartet";
import { spell } from "./spell";
import { tiles } from "./tiles";

/** Add a game at the end: the API's lists are in this order. */
const GAMES = { tiles, hangman, quartet, spell };

type Games = typeof GAMES;

export type GameName = keyof Games;

/** The games that have an optional part. */
export type GameWith<Part extends keyof Rules> = {
  [Name in GameName]: Part extends keyof Games[Name] ? Name : never;
}[GameName];

/** A game's turns as the API shows them, told apart by `game`. */
export type TurnsView = ReturnType<Games[GameName]["show"]>;

export const RULES: { [Name in GameName]: Rules<TurnsView & { game: Name }> } = GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** Those that deal words of their own, and so have dailies, free play and boards. */
export const DEALT_GAMES = GAME_NAMES.filter((game) => !RULES[game].setsOnly);
