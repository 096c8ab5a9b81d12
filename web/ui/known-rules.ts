import type { GameName } from "../../worker/api";
import { load, store } from "./storage";

/** Whether this browser has played a game, or been welcomed with its rules. */
export const knowsRules = (game: GameName): boolean => Boolean(load(`played-${game}`));

export const noteRulesKnown = (game: GameName): void => store(`played-${game}`, true);
