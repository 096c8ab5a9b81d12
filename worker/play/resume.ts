import { Failure } from "../platform/failure";
import { isId } from "../platform/keys";
import type { Services } from "../platform/services";
import { StorageError } from "../platform/storage-error";
import { msg } from "../text/message";
import { openGame } from "./open-game";
import { readState, type GameRecord } from "./record";
import { findRanked } from "./referee";
import { loadSave } from "./saves";
import { viewOf, type Game } from "./view";

async function show(services: Services, record: GameRecord | undefined): Promise<Game> {
  if (!record)
    throw new Failure("not_found", msg("This game has expired or belongs to another player. Start a new one."));
  return viewOf(services, await openGame(services, record));
}

/** A game from a state that the client kept. Only a ranked one can have moved on, or needs storage. */
export const resumeHeld = async (services: Services, held: GameRecord): Promise<Game> =>
  show(services, held.ranked ? await findRanked(services, held) : held);

/** A game from its id alone: from KV if it is unranked, and otherwise from D1, whatever KV says. */
export async function resumeGame(services: Services, id: string, player = ""): Promise<Game> {
  if (!isId(id)) throw new Failure("not_found", msg("This game's link is incomplete."));
  const save = await loadSave(services.kv, id);
  const saved = save ? await readState(services.keys, save.state, id, player) : undefined;
  const record = saved && !saved.ranked ? saved : await findRanked(services, { player, id });
  if (!record && save === undefined) throw new StorageError("kv", "The game may be in KV, which could not be read.");
  return show(services, record);
}
