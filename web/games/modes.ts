import { definitionOf, GAME_NAMES } from ".";
import type { GameName, Mode } from "../../worker/api";

/** A game's classic mode, and its evil one if it has one. */
export const modesOf = (game: GameName): Mode[] =>
  (definitionOf(game).evilTitle ? [false, true] : [false]).map((evil) => ({ game, evil }));

export const MODES = GAME_NAMES.flatMap(modesOf);

export const DEFAULT_MODE = MODES[0]!;

/** A mode's name in URLs. */
export const slugOf = ({ game, evil }: Mode): string => (evil ? "evil-" : "") + game;

export const modeOf = (slug = slugOf(DEFAULT_MODE)): Mode | undefined => MODES.find((mode) => slugOf(mode) === slug);

export const titleOf = ({ game, evil }: Mode): string =>
  (evil && definitionOf(game).evilTitle) || definitionOf(game).title;

export const dailyPath = (mode: Mode): string =>
  slugOf(mode) === slugOf(DEFAULT_MODE) ? "/" : `/daily/${slugOf(mode)}`;

/** A score in brief: X for a loss, and a star for a strict game. */
export const scoreText = (
  { won, score, strict }: { won: boolean; score: number; strict: string },
  outOf = "",
): string => `${won ? score : "X"}${outOf}${strict === "off" ? "" : "*"}`;
