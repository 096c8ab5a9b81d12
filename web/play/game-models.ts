import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../../worker/api";
import type { App } from "../app/app";
import { allSaves, findSave, movesMade } from "../app/saves";
import { createGameModel, resume, type GameModel, type GameSource } from "./model";

const DATED_PATH = /\/\d{4}-\d\d-\d\d/;

/** Gives a game's model, which lasts while other screens are visited. */
export type ModelOf = (source: GameSource, first?: Game) => GameModel;

export function createGameModels({ api, clock, player, generation }: App): ModelOf {
  const models = new Map<string, GameModel>();
  generation.subscribe(() => models.clear());

  // No screen reopens an earlier day's daily by itself, so a move left unanswered or unsaved there is sent from here.
  for (const save of allSaves()) {
    const stranded =
      (save.unanswered.length > 0 || save.unsaved) &&
      DATED_PATH.test(save.path) &&
      !save.path.includes(clock.today.value);
    if (stranded) createGameModel(api, { path: save.path, fetch: () => resume(api, save) }).refresh();
  }

  addEventListener("online", () => models.forEach((model) => model.retry()));
  addEventListener("storage", () =>
    models.forEach((model, path) => {
      const game = model.game.peek();
      if (game && (findSave(path)?.progress ?? 0) > movesMade(game)) model.refresh();
    }),
  );

  return (source, first) => {
    if (!models.has(source.path)) {
      const model = createGameModel(api, source, first);
      model.game.subscribe((game) => game && player.noteGame(game));
      models.set(source.path, model);
    }
    return models.get(source.path)!;
  };
}

export const GameModelsContext = createContext<ModelOf>(undefined as never);

export const useModelOf = (): ModelOf => useContext(GameModelsContext);
