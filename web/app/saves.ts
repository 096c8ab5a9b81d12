import type { Game } from "../../worker/api";
import { load, store, storeForTab, PLAYER_CHANGED } from "../ui/storage";

const KEPT = 40;
/** Rooms deal games quickly, so theirs are counted apart and push out no daily. */
const KEPT_OF_ROOMS = 3;

/** What the browser keeps of a game. The server turns `state` back into a board. */
export type SavedGame = {
  /** The game's own path in the page. */
  path: string;
  id: string;
  state: string;
  progress: number;
  over: boolean;
  /** The server has yet to keep its last move. */
  unsaved?: true;
  /** The commitment as first seen, against which the ending is checked. */
  commitment?: string;
  /** Moves sent or waiting that have had no answer. */
  unanswered: string[];
  /** The half-typed word. */
  draft?: string;
};

/** Rises with every move. */
export const movesMade = (game: Game): number => game.turns.length + Number(game.status !== "playing");

const isSave = (save: Partial<SavedGame> | null): boolean =>
  Array.isArray(save?.unanswered) &&
  [save.path, save.id, save.state, save.draft ?? "", ...save.unanswered].every((text) => typeof text === "string");

/** The latest first. */
export function allSaves(): SavedGame[] {
  const stored = load("games");
  return Array.isArray(stored) ? stored.filter(isSave) : [];
}

export const findSave = (path: string): SavedGame | undefined => allSaves().find((save) => save.path === path);

export const saveOfGame = (id: string): SavedGame | undefined => allSaves().find((save) => save.id === id);

/** Keeps a game, unless another tab has kept a later move of it. */
export function keepSave(save: SavedGame): void {
  const saves = allSaves();
  const earlier = saves.find(({ path }) => path === save.path);
  if (earlier?.id === save.id && earlier.progress > save.progress && !earlier.unsaved) return;
  const all = [save, ...saves.filter(({ path }) => path !== save.path)];
  const ofRooms = all.filter(({ path }) => path.startsWith("/r/"));
  const dropped = [...ofRooms.slice(KEPT_OF_ROOMS), ...all.filter((each) => !ofRooms.includes(each)).slice(KEPT)];
  store(
    "games",
    all.filter((each) => !dropped.includes(each)),
  );
}

export const forgetSaves = (unwanted: SavedGame[]): void =>
  store(
    "games",
    allSaves().filter((save) => !unwanted.some(({ id }) => id === save.id)),
  );

/** A state is a JWT, which says whose game it is and on which date it was dealt. */
export function recordIn({ state }: { state: string }): { player: string; date: string } | undefined {
  try {
    return JSON.parse(atob(state.split(".")[1]!.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return undefined;
  }
}

/** Where lists wait until they are sent. */
export const DRAFT_KEYS = ["set-draft", "daily-draft", "more-words-draft"] as const;

/** After the player has changed: forgets the old one's games, and loads the page anew so that nothing of them stays. */
export function startAfresh(path: string): void {
  store("games", []);
  for (const key of DRAFT_KEYS) store(key, null);
  store(PLAYER_CHANGED, Math.random());
  location.replace(path);
}

export const JUST_ERASED = "just-erased";

/** A frame has only one address, so it leaves itself a note of what has happened. */
export function startFrameAfresh(): void {
  storeForTab(JUST_ERASED, "yes");
  startAfresh(location.pathname + location.search);
}
