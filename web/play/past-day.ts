// A past day's game is kept by this browser and by the server, and either may be behind the other.
import type { Game, LanguageCode, Mode } from "../../worker/api";
import type { ApiError } from "../app/api";
import type { App } from "../app/app";
import { findSave, movesMade } from "../app/saves";
import { isOver, resume, type GameSource } from "./model";
import { startGame } from "./sources";

export type DayRequest = Mode & { language?: LanguageCode; set?: string; day: string };

/** The replays begun since the page was loaded. */
const replays = new Set<string>();

export async function playAgain(app: App, request: DayRequest): Promise<Game> {
  const game = await startGame(app, { ...request, archive: "again" });
  replays.add(game.id);
  return game;
}

export function pastDay(app: App, path: string, request: DayRequest): GameSource {
  const fetch = (): Promise<Game> => startGame(app, { ...request, archive: "resume" });

  /** This browser's game, once the server has been offered any moves that it missed. */
  async function heldGame(shown?: Game): Promise<Game | undefined> {
    const save = findSave(path);
    // A board that was only looked at is not worth holding.
    if (save && (save.progress > 0 || save.unanswered.length > 0))
      return resume(app.api, save).catch((error: ApiError) => (error.temporary ? Promise.reject(error) : undefined));
    return shown && (movesMade(shown) > 0 || replays.has(shown.id)) ? shown : undefined;
  }

  return {
    path,
    fetch,
    async reopen(shown) {
      const held = await heldGame(shown);
      if (held?.unsaved) return held;
      // The unfinished game, or else the best, or else a new one.
      const kept = await fetch();
      if (!held) return kept;
      return movesMade(kept) === 0 || (isOver(kept) && replays.has(held.id) && kept.id !== held.id) ? held : kept;
    },
  };
}
