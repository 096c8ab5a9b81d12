import type { Game, Mode, StartRequest } from "../../worker/api";
import type { App } from "../app/app";
import { definitionOf } from "../games";
import { slugOf } from "../games/modes";
import type { GameSource } from "./model";

type GameRequest = Mode & Partial<StartRequest>;

export function startGame({ api, clock, settings }: App, request: GameRequest): Promise<Game> {
  const strict = definitionOf(request.game).strict ? (request.strict ?? settings.strict.peek()) : "off";
  return api.callInTurn((routes) => routes.games.$post({ json: { ...request, strict, today: clock.today.peek() } }));
}

/** A game that the server finds again from its request. Until it has a move, that also applies the strict setting. */
export const requestedGame = (app: App, path: string, request: GameRequest): GameSource => ({
  path,
  fetch: () => startGame(app, request),
});

/** The query holds the game's settings, and stays in its path for "Play again". */
export const freeGame = (app: App, mode: Mode, id: string): GameSource => ({
  path: `/game/${slugOf(mode)}/${id}${location.search}`,
  fetch: () => app.api.call((routes) => routes.games[":id"].$get({ param: { id } })),
  prefersSave: true,
});
