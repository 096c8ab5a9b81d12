import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { StorageError, withoutStorage } from "../../db/faults";
import { isId } from "../../keys/keys";
import type { Services } from "../../services/services";
import { findArchived, isArchiveGame } from "./archive";
import { openGame } from "./open-game";
import { movesIn, readState, statusOfGame, type GameRecord } from "./record";
import { findRanked } from "./referee";
import { loadSave } from "./saves";
import { viewOf, type Game } from "./view";

async function show(services: Services, record: GameRecord | undefined): Promise<Game> {
  if (!record)
    throw new Failure("not_found", msg("This game has expired or belongs to another player. Start a new one."));
  return viewOf(await openGame(services, record));
}

/** The game as D1 has it, which may have moved on or been deleted. While D1 is down, a finished copy serves. */
const confirmed = (services: Services, copy: GameRecord): Promise<GameRecord | undefined> =>
  findRanked(services, copy).catch((error: unknown) => {
    if (statusOfGame(copy) === "playing") throw error;
    withoutStorage(error);
    return copy;
  });

/** A game from a state that the client kept. Only a ranked one can have moved on, or needs storage. */
export const resumeHeld = async (services: Services, held: GameRecord): Promise<Game> =>
  show(services, held.ranked ? await confirmed(services, held) : held);

const furthest = (...copies: (GameRecord | undefined)[]): GameRecord | undefined =>
  copies.filter((copy) => copy !== undefined).toSorted((a, b) => movesIn(b) - movesIn(a))[0];

/** A game from its id alone. D1 may have a later copy of an archive game. */
export async function resumeGame(services: Services, id: string, player = ""): Promise<Game> {
  if (!isId(id)) throw new Failure("not_found", msg("This game's link is incomplete."));
  const save = await loadSave(services.kv, id);
  const saved = save ? await readState(services, save.state, id, player) : undefined;
  if (saved && !saved.ranked) {
    const archived = isArchiveGame(saved) ? await findArchived(services, saved).catch(withoutStorage) : undefined;
    return show(services, furthest(saved, archived));
  }
  // A player's deletion takes their finished games out of KV, but not out of every isolate's memory.
  if (saved && save!.isFromKv && statusOfGame(saved) !== "playing") return show(services, saved);
  const key = { player, id };
  const record =
    (await (saved ? confirmed(services, saved) : findRanked(services, key))) ?? (await findArchived(services, key));
  if (!record && save === undefined) throw new StorageError("kv", "The game may be in KV, which could not be read.");
  return show(services, record);
}
