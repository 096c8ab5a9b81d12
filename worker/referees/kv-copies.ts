import type { KVNamespace } from "@cloudflare/workers-types";
import { pause, StorageError, withoutStorage } from "../db/faults";
import { movesIn, type GameRecord } from "../match/record";
import { traitsOf } from "../match/sources";
import { signRecord } from "../match/stored-record";
import type { Services } from "../services/services";

export const EXPIRY_SECONDS = 14 * 24 * 60 * 60;
/** Long enough for the response to leave first. */
const HEAD_START_MS = 5;
/** KV takes one write a second per key. All the attempts fit in the 30 s that `waitUntil` allows. */
const RETRY_MS = 1100;
const ATTEMPTS = 12;
const REMEMBERED_GAMES = 2000;

/** A signed game, and a number that rises with each move. */
export type Copy = { id: string; state: string; progress: number; isFromKv?: true };

/** The furthest move of each game that this isolate has saved lately, since KV may not show a reader its own write. */
const recent = new Map<string, Copy>();

const isOvertaken = ({ id, progress }: Copy): boolean => (recent.get(id)?.progress ?? 0) > progress;

export const kvFailed = (error: unknown): undefined => withoutStorage(new StorageError("kv", error));

function remember(copy: Copy): void {
  recent.delete(copy.id);
  recent.set(copy.id, copy);
  if (recent.size > REMEMBERED_GAMES) recent.delete(recent.keys().next().value!);
}

/** What KV itself holds. */
export async function readKv(kv: KVNamespace, id: string): Promise<Copy | null> {
  try {
    const { value, metadata } = await kv.getWithMetadata<{ progress: number }>(id);
    return value === null ? null : { id, state: value, progress: metadata?.progress ?? 0, isFromKv: true };
  } catch (error) {
    throw new StorageError("kv", error);
  }
}

/** The furthest copy known to KV or this isolate: null if there is none, undefined if KV could not say. */
export async function loadCopy(kv: KVNamespace, id: string): Promise<Copy | null | undefined> {
  const stored = await readKv(kv, id).catch(withoutStorage);
  return stored && !isOvertaken(stored) ? stored : (recent.get(id) ?? stored);
}

/** Writes a game unless a later move of it is known. Storage faults are logged and go no further. */
async function storeCopy(kv: KVNamespace, copy: Copy): Promise<void> {
  const { id, state, progress } = copy;
  if (!isOvertaken(copy)) remember(copy);
  await pause(HEAD_START_MS);
  for (let attempt = 1; !isOvertaken(copy); attempt++) {
    try {
      return await kv.put(id, state, { expirationTtl: EXPIRY_SECONDS, metadata: { progress } });
    } catch (error) {
      const mayPass = attempt < ATTEMPTS && String(error).includes("Too Many Requests");
      if (!mayPass) return kvFailed(error);
    }
    await pause(RETRY_MS);
    if (isOvertaken(copy)) return;
    // The write in our way may have been a later move, made through another isolate.
    const stored = await readKv(kv, id).catch(withoutStorage);
    if (stored && stored.progress >= progress) return;
  }
}

/** Copies a game to KV once the response has gone. */
export function copyToKv(services: Services, record: GameRecord): void {
  if (traitsOf(record.source).isPrivate) return;
  const signing = services.keysOf(record).then((keys) => signRecord(keys, record));
  services.defer(signing.then((state) => storeCopy(services.kv, { id: record.id, state, progress: movesIn(record) })));
}

/** A copy that KV fails to delete still expires. */
export const deleteCopies = (kv: KVNamespace, ids: string[]): Promise<unknown> =>
  Promise.all(ids.map((id) => kv.delete(id))).catch(kvFailed);
