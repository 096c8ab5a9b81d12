import type { Mode } from "../../worker/api";
import type { App } from "../state/app";
import type { GameSource } from "./model";
import { slugOf } from "../games/modes";

/** A game that the server finds again from its request. Until it has a move, that also applies the strict setting. */
export const requestedGame = (app: App, path: string, request: Parameters<App["start"]>[0]): GameSource => ({
  path,
  fetch: () => app.start(request),
  prefersSave: (save) => save.progress > 0 && request.day !== undefined && request.day < app.clock.today.peek(),
});

/** The query holds the game's settings, and stays in its path for "Play again". */
export const freeGame = (app: App, mode: Mode, id: string): GameSource => ({
  path: `/game/${slugOf(mode)}/${id}${location.search}`,
  fetch: () => app.api.call((routes) => routes.games[":id"].$get({ param: { id } })),
  prefersSave: () => true,
});
