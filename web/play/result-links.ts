import type { Game } from "../../worker/play/view";
import { slugOf } from "../models/modes";

/** A new free game. After a free one, the query carries its settings over. */
export const againPath = (game: Game): string =>
  `/new/${slugOf(game)}${location.pathname.startsWith("/game/") ? location.search : ""}`;

export function leaderboardPath(game: Game): string {
  const board = game.challenge ? `challenge=${game.challenge}` : game.day ? `day=${game.day}` : "board=open";
  return `/leaderboard?mode=${slugOf(game)}&${board}`;
}
