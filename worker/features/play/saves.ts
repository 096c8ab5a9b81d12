import type { KVNamespace } from "@cloudflare/workers-types";
import { pause, StorageError, withoutStorage } from "../../db/faults";

export const EXPIRY_SECONDS = 14 * 24 * 60 * 60;
/** Long enough for the response to leave first. */
const HEAD_START_MS = 5;
/** KV takes one write a second per key. All the attempts fit in the 30 s that `waitUntil` allows. */
const RETRY_MS = 1100;
const ATTEMPTS = 12;
const REMEMBERED_GAMES = 2000;

/** A signed game, and a number that rises with each move. */
export type Save = { id: string; state: string; progress: number; isFromKv?: true };

/** The furthest move of each game that this isolate has saved lately, since KV may not show a reader its own write. */
const recent = new Map<string, Save>();

const isOvertaken = ({ id, progress }: Save): boolean => (recent.get(id)?.progress ?? 0) > progress;

export const kvFailed = (error: unknown): undefined => withoutStorage(new StorageError("kv", error));

function remember(save: Save): void {
  recent.delete(save.id);
  recent.set(save.id, save);
  if (recent.size > REMEMBERED_GAMES) recent.delete(recent.keys().next().value!);
}

/** What KV itself holds. */
export async function readKv(kv: KVNamespace, id: string): Promise<Save | null> {
  try {
    const { value, metadata } = await kv.getWithMetadata<{ progress: number }>(id);
    return value === null ? null : { id, state: value, progress: metadata?.progress ?? 0, isFromKv: true };
  } catch (error) {
    throw new StorageError("kv", error);
  }
}

/** The furthest save known to KV or this isolate: null if there is none, undefined if KV could not say. */
export async function loadSave(kv: KVNamespace, id: string): Promise<Save | null | undefined> {
  const stored = await readKv(kv, id).catch(withoutStorage);
  return stored && !isOvertaken(stored) ? stored : (recent.get(id) ?? stored);
}

/** Writes a game unless a later move of it is known. Storage faults are logged and go no further. */
export async function storeSave(kv: KVNamespace, save: Save): Promise<void> {
  const { id, state, progress } = save;
  if (!isOvertaken(save)) remember(save);
  await pause(HEAD_START_MS);
  for (let attempt = 1; !isOvertaken(save); attempt++) {
    try {
      return await kv.put(id, state, { expirationTtl: EXPIRY_SECONDS, metadata: { progress } });
    } catch (error) {
      const mayPass = attempt < ATTEMPTS && String(error).includes("Too Many Requests");
      if (!mayPass) return kvFailed(error);
    }
    await pause(RETRY_MS);
    if (isOvertaken(save)) return;
    // The write in our way may have been a later move, made through another isolate.
    const stored = await readKv(kv, id).catch(withoutStorage);
    if (stored && stored.progress >= progress) return;
  }
}

/** A copy that KV fails to delete still expires. */
export const deleteSaves = (kv: KVNamespace, ids: string[]): Promise<unknown> =>
  Promise.all(ids.map((id) => kv.delete(id))).catch(kvFailed);
