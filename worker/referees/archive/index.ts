import { pause, withoutStorage } from "../../db/faults";
import type { Database } from "../../db/sql";
import { movesIn, type GameRecord } from "../../match/record";
import { readRecord, type StoredRecord } from "../../match/stored-record";
import type { Services } from "../../services/services";
import { copyToKv, kvFailed } from "../kv-copies";
import type { Referee, Ruling } from "../referee";
import { signedReferee } from "../signed";
import { findArchived, keepEnding, keepLatest } from "./store";

/** How long a move waits for D1 before it goes on without. */
const PATIENCE_MS = 2000;

/**
 * For past days, which are unranked. D1 keeps a day to one game on every device, and while it is down or slow the
 * signed referee's word stands.
 */
export function archiveReferee(services: Services): Referee {
  const { now } = services;

  async function ruling(offered: GameRecord, ask: (db: Database) => Promise<GameRecord>): Promise<Ruling> {
    const asking = services.database().then(ask).catch(withoutStorage);
    services.defer(asking);
    const record = await Promise.race([asking, pause(PATIENCE_MS)]);
    return record ? { record } : { record: offered, isUnsaved: true };
  }

  return {
    begin: signedReferee(services).begin,

    async submit(_, after) {
      const ruled = await ruling(after, async (db) => {
        // A game that follows none in particular was asked for as a new one, whatever else there is.
        const standing = (await keepLatest(db, after, now, after.follows === undefined)) ?? after;
        await keepEnding(db, standing, now);
        return standing;
      });
      copyToKv(services, ruled.record);
      return ruled;
    },

    // The copy's moves counted when they were made, so D1 takes any that it missed.
    current: (held) =>
      ruling(held, async (db) => {
        await keepEnding(db, held, now);
        const kept = await (movesIn(held) > 0 ? keepLatest(db, held, now, false) : findArchived(db, held));
        return kept?.id === held.id ? kept : held;
      }),
  };
}

/** Moves to D1 the endings that release 1.0.0 left waiting in KV while D1 was down. */
export async function settleArchive(services: Services, player: string): Promise<void> {
  const key = `owed:${player}`;
  const stored = await services.kv.getWithMetadata(key).catch(kvFailed);
  if (!stored?.value) return;
  const db = await services.database();
  for (const { record, movedAt } of JSON.parse(stored.value) as { record: StoredRecord; movedAt: number }[]) {
    await keepLatest(db, readRecord(record), movedAt, false);
    await keepEnding(db, readRecord(record), movedAt);
  }
  services.defer(services.kv.delete(key).catch(kvFailed));
}
