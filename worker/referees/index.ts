import { StorageError } from "../db/faults";
import { dayOf, roundOf, statusOfGame, type GameKey, type GameRecord } from "../match/record";
import { readState } from "../match/stored-record";
import type { Services } from "../services/services";
import { archiveReferee } from "./archive";
import { findArchived } from "./archive/store";
import { d1Referee, findRanked } from "./d1";
import { loadCopy } from "./kv-copies";
import type { Referee, Ruling } from "./referee";
import { findInRoom, isRoomGameId, roomReferee } from "./room";
import { signedReferee } from "./signed";

export function refereeOf(services: Services, record: GameRecord): Referee {
  if (roundOf(record)) return roomReferee(services);
  if (record.ranked) return d1Referee(services);
  return dayOf(record) ? archiveReferee(services) : signedReferee(services);
}

/** A game from its id alone. */
export async function findGame(services: Services, key: GameKey): Promise<Ruling | undefined> {
  const inRoom = isRoomGameId(key.id) && (await findInRoom(services, key));
  if (inRoom) return inRoom;

  const copy = await loadCopy(services.kv, key.id);
  const copied = copy && (await readState(services.keysNamed, copy.state, key));
  // A player's deletion takes their finished games out of KV, but not out of every isolate's memory.
  if (copied?.ranked && copy!.isFromKv && statusOfGame(copied) !== "playing") return { record: copied };
  if (copied) return refereeOf(services, copied).current(copied);

  const record = (await findRanked(services, key)) ?? (await findArchived(await services.database(), key));
  if (!record && copy === undefined) throw new StorageError("kv", "The game may be in KV, which could not be read.");
  return record && { record };
}
