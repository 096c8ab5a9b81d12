import type { Game } from "../../worker/api";
import { slugOf } from "../games/modes";
import { saveOfGame } from "../state/saves";

/** The game's own screen, if this browser has played it. */
export const pathOf = (game: Game): string | undefined => saveOfGame(game.id)?.path;

/** A new free game. After a free one, the query carries its settings over. */
export const againPath = (game: Game): string =>
  `/new/${slugOf(game)}${new URL(pathOf(game) ?? "", location.href).search}`;

export function leaderboardPath(game: Game): string {
  const board = game.challenge ? `challenge=${game.challenge}` : game.day ? `day=${game.day}` : "board=open";
  return `/leaderboard?mode=${slugOf(game)}&${board}`;
}
