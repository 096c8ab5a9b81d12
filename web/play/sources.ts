import type { Game, Mode, StartRequest } from "../../worker/api";
import type { App } from "../app/app";
import { entryOf } from "../games";
import type { GameSource } from "./model";

type GameRequest = Mode & Partial<StartRequest>;

export function startGame({ api, clock, settings }: App, request: GameRequest): Promise<Game> {
  const strict = entryOf(request.game).strict ? (request.strict ?? settings.strict.peek()) : "off";
  return api.callInTurn((routes) => routes.games.$post({ json: { ...request, strict, today: clock.today.peek() } }));
}

/** A game that the server finds again from its request. Until it has a move, that also applies the strict setting. */
export const requestedGame = (app: App, path: string, request: GameRequest): GameSource => ({
  path,
  fetch: () => startGame(app, request),
});
