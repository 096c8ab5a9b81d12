// Session storage ends with the tab. Where it is blocked, a read gives nothing and a write does nothing.
const PREFIX = "mystery-word:";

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
