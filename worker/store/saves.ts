import type { KVNamespace } from "@cloudflare/workers-types";
import { StorageError, withoutStorage } from "./storage-error";

const EXPIRY_SECONDS = 14 * 24 * 60 * 60;
/** KV takes one write a second per key. All the attempts fit in the 30 s that `waitUntil` allows. */
const RETRY_MS = 1100;
const ATTEMPTS = 12;
const REMEMBERED_GAMES = 2000;

/** A signed game, and a number that rises with each move. */
export type Save = { id: string; state: string; progress: number };

/** The furthest progress of the games that this isolate has saved lately. */
const furthest = new Map<string, number>();

function remember({ id, progress }: Save): void {
  if (progress < (furthest.get(id) ?? 0)) return;
  furthest.delete(id);
  furthest.set(id, progress);
  if (furthest.size > REMEMBERED_GAMES) furthest.delete(furthest.keys().next().value!);
}

export async function loadSave(kv: KVNamespace, id: string): Promise<{ state: string | null; progress: number }> {
  try {
    const { value, metadata } = await kv.getWithMetadata<{ progress: number }>(id);
    return { state: value, progress: metadata?.progress ?? -1 };
  } catch (error) {
    throw new StorageError("kv", error);
  }
}

/** Writes a game unless a later move of it is known. Storage faults are logged and go no further. */
export async function storeSave(kv: KVNamespace, save: Save): Promise<void> {
  const { id, state, progress } = save;
  const overtaken = (): boolean => (furthest.get(id) ?? 0) > progress;
  remember(save);
  for (let attempt = 1; !overtaken(); attempt++) {
    try {
      return await kv.put(id, state, { expirationTtl: EXPIRY_SECONDS, metadata: { progress } });
    } catch (error) {
      if (attempt === ATTEMPTS || !String(error).includes("Too Many Requests"))
        return withoutStorage(new StorageError("kv", error));
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (overtaken()) return;
    // The write in our way may have been a later move, made through another isolate.
    const stored = await loadSave(kv, id).catch(withoutStorage);
    if (stored && stored.progress >= progress) return;
  }
}
