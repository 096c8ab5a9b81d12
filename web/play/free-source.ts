import type { Mode } from "../../worker/api";
import type { App } from "../app/app";
import { slugOf } from "../games/modes";
import type { GameSource } from "./model";

/** The query holds the game's settings, and stays in its path for "Play again". */
export const freeGame = (app: App, mode: Mode, id: string): GameSource => ({
  path: `/game/${slugOf(mode)}/${id}${location.search}`,
  fetch: () => app.api.call((routes) => routes.games[":id"].$get({ param: { id } })),
  prefersSave: true,
});
