import { Failure } from "../platform/failure";
import { loadSave } from "./saves";
import { StorageError } from "../platform/storage-error";
import { isId } from "../platform/keys";
import { readState, type GameRecord } from "./record";
import { findRanked } from "./referee";
import type { Services } from "../platform/services";
import { layTable } from "./open-game";
import { viewOf, type Game } from "./view";

async function show(services: Services, record: GameRecord | undefined): Promise<Game> {
  if (!record) throw new Failure("not_found", "This game has expired or belongs to another player. Start a new one.");
  return viewOf(services, await layTable(services, record));
}

/** A game from a state that the client kept. Only a ranked one can have moved on, or needs storage. */
export const resumeHeld = async (services: Services, held: GameRecord): Promise<Game> =>
  show(services, held.ranked ? await findRanked(services, held) : held);

/** A game from its id alone: from KV if it is unranked, and otherwise from D1, whatever KV says. */
export async function resumeGame(services: Services, id: string, player = ""): Promise<Game> {
  if (!isId(id)) throw new Failure("not_found", "This game's link is incomplete.");
  const save = await loadSave(services.kv, id);
  const saved = save ? await readState(services.keys, save.state, id, player) : undefined;
  const record = saved && !saved.ranked ? saved : await findRanked(services, { player, id });
  if (!record && save === undefined) throw new StorageError("kv", "The game may be in KV, which could not be read.");
  return show(services, record);
}
