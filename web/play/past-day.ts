// A past day's game is kept by this browser and by the server, and either may be behind the other.
import type { Game, LanguageCode, Mode } from "../../worker/api";
import type { ApiError } from "../app/api";
import type { App } from "../app/app";
import { findSave, movesMade } from "../app/saves";
import { isOver, resume, type GameSource } from "./model";
import { startGame } from "./sources";

export type DayRequest = Mode & { language: LanguageCode; day: string };

/** How long a game that is held here waits for the server's copy, since no move may wait for storage. */
const PATIENCE_MS = 3000;

/** The replays begun since the page was loaded. */
const replays = new Set<string>();

export async function playAgain(app: App, request: DayRequest): Promise<Game> {
  const game = await startGame(app, { ...request, archive: "again" });
  replays.add(game.id);
  return game;
}

const inTime = (asking: Promise<Game>): Promise<Game | undefined> =>
  Promise.race([asking.catch(() => undefined), new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);

const further = (held: Game, other: Game): Game => (movesMade(other) > movesMade(held) ? other : held);

/** Less is better. */
const resultOf = ({ status, score }: Game): number => (status === "won" ? score : Infinity);

/** Chooses between the game held here and the server's, which is the unfinished one, or else the best, or else a new one. */
async function reconcile({ api }: App, held: Game, kept: Game): Promise<Game> {
  if (kept.id === held.id) return further(held, kept);
  if (movesMade(kept) === 0) return held;
  // The held game may have been finished on another device, before the other was played.
  const copy = isOver(held)
    ? held
    : await inTime(api.call((routes) => routes.games[":id"].$get({ param: { id: held.id } })));
  const own = further(held, copy ?? held);
  if (!isOver(kept)) return isOver(own) ? kept : further(own, kept);
  return !isOver(own) || replays.has(own.id) || resultOf(own) <= resultOf(kept) ? own : kept;
}

export function pastDay(app: App, path: string, request: DayRequest): GameSource {
  const fetch = (): Promise<Game> => startGame(app, { ...request, archive: "resume" });

  /** A board that was only looked at is not worth holding. */
  async function heldGame(shown?: Game): Promise<Game | undefined> {
    const save = findSave(path);
    const isSaveAhead = save && (!shown || save.progress > movesMade(shown));
    if (isSaveAhead && (save.progress > 0 || save.unanswered.length > 0))
      return resume(app.api, save).catch((error: ApiError) => (error.temporary ? Promise.reject(error) : undefined));
    return shown && (movesMade(shown) > 0 || replays.has(shown.id) || save?.unanswered.length) ? shown : undefined;
  }

  return {
    path,
    fetch,
    async reopen(shown) {
      const held = await heldGame(shown);
      if (!held) return fetch();
      const kept = await inTime(fetch());
      return kept ? reconcile(app, held, kept) : held;
    },
  };
}
