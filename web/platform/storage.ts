// Storage may be blocked or hold anything, so a read gives `unknown` and a write may do nothing.
const PREFIX = "mystery-word:";

/** Written only to tell the other tabs. */
export const PLAYER_CHANGED = "player-changed";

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
