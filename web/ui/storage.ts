import { EMBEDDED, IS_FRAME } from "./framed";

// Session storage ends with the tab. Where it is blocked, a read gives nothing and a write does nothing.

export function loadForTab(key: string): string {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** An empty value removes the key. */
export function storeForTab(key: string, value: string): void {
  try {
    if (value) sessionStorage.setItem(PREFIX + key, value);
    else sessionStorage.removeItem(PREFIX + key);
  } catch {
    // The caller's own copy lasts until a reload.
  }
}

// Storage may be blocked or hold anything, so a read gives `unknown` and a write may do nothing.
// A frame on the game's own site shares its storage, and so do all the frames on one other site.
const PREFIX = IS_FRAME ? `mystery-word/embed/${EMBEDDED}:` : "mystery-word:";

/** Written only to tell the other tabs. */
export const PLAYER_CHANGED = "player-changed";

export const isKeyOf = (stored: string | null, key: string): boolean => stored === PREFIX + key;

export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)!);
  } catch {
    return null;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The game plays without it.
  }
}
