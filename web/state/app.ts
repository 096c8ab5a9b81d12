import { signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, Mode, StartRequest } from "../../worker/api";
import type { Api } from "../platform/api";
import { createClock, type Clock } from "./clock";
import { createGameModel, resume, type GameModel, type GameSource } from "../play/model";
import { createPlayer, type Player } from "./player";
import { allSaves, findSave, forgetSaves, progressOf } from "./saves";
import { createSettings, type Settings } from "./settings";
import { PLAYER_CHANGED } from "../platform/storage";

export type App = {
  api: Api;
  clock: Clock;
  settings: Settings;
  player: Player;
  /** Rises when the player turns out to be another, so that every screen starts again. */
  generation: Signal<number>;
  /** What a screen reader says next. */
  spoken: Signal<string>;
  start(request: Mode & Partial<StartRequest>): Promise<Game>;
  /** A game's model, which lasts while other screens are visited. */
  gameAt(source: GameSource, first?: Game): GameModel;
};

export function createApp(api: Api): App {
  const clock = createClock();
  const settings = createSettings();
  const models = new Map<string, GameModel>();
  const generation = signal(0);
  const player = createPlayer(api, clock, (saves) => {
    forgetSaves(saves);
    models.clear();
    generation.value++;
  });

  // No screen reopens an earlier day's daily by itself, so a move left unanswered there is sent from here.
  for (const save of allSaves()) {
    const stranded =
      save.unanswered.length > 0 && save.path.startsWith("/daily") && !save.path.endsWith(clock.today.value);
    if (stranded)
      createGameModel(api, { path: save.path, fetch: () => resume(api, save), prefersSave: () => false }).refresh();
  }

  addEventListener("online", () => models.forEach((model) => model.retry()));
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(PLAYER_CHANGED)) return location.reload();
    models.forEach((model, path) => {
      const game = model.game.peek();
      if (game && (findSave(path)?.progress ?? 0) > progressOf(game)) model.refresh();
    });
  });

  return {
    api,
    clock,
    settings,
    player,
    generation,
    spoken: signal(""),
    start(request) {
      const strict = request.game === "tiles" ? (request.strict ?? settings.strict.peek()) : "off";
      return api.callInTurn((routes) =>
        routes.games.$post({ json: { ...request, strict, today: clock.today.peek() } }),
      );
    },
    gameAt(source, first) {
      if (!models.has(source.path)) {
        const model = createGameModel(api, source, first);
        model.game.subscribe((game) => game && player.noteGame(game));
        models.set(source.path, model);
      }
      return models.get(source.path)!;
    },
  };
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);
