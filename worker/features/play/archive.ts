import { withoutStorage } from "../../db/faults";
// A game at a past daily is unranked, so no move waits for D1. A copy follows, for the calendar and other devices.
import type { Services } from "../../services/services";
import { archivedAt, archivedById, keepArchived } from "./archive-store";
import { movesIn, statusOfGame, type GameRecord } from "./record";
import { rowOf } from "./referee";
import { EXPIRY_SECONDS, kvFailed } from "./saves";
import { sourceOf } from "./sources";
import type { GameKey } from "./store";

type Copy = { record: GameRecord; movedAt: number };

/** The most endings that wait in KV for one player. */
const MOST_OWED = 20;

const owedKey = (player: string): string => `owed:${player}`;

export const isArchiveGame = ({ day, ranked }: GameRecord): boolean => day !== null && !ranked;

async function keep(services: Services, { record, movedAt }: Copy): Promise<void> {
  await keepArchived(await services.database(), rowOf(record, movedAt), movesIn(record), movedAt);
}

async function owedTo({ kv }: Services, player: string): Promise<Copy[]> {
  const { value } = await kv.getWithMetadata(owedKey(player));
  return JSON.parse(value ?? "[]");
}

/** Copies a game to D1. If that is down, an ending waits in KV. */
export async function archive(services: Services, record: GameRecord): Promise<void> {
  const copy = { record, movedAt: services.now };
  try {
    await keep(services, copy);
  } catch (error) {
    withoutStorage(error);
    if (statusOfGame(record) === "playing") return;
    await owedTo(services, record.player)
      .then((owed) =>
        services.kv.put(owedKey(record.player), JSON.stringify([copy, ...owed].slice(0, MOST_OWED)), {
          expirationTtl: EXPIRY_SECONDS,
        }),
      )
      .catch(kvFailed);
  }
}

/** Moves to D1 any endings that it missed. */
export async function settleArchive(services: Services, player: string): Promise<void> {
  const owed = (await owedTo(services, player).catch(kvFailed)) ?? [];
  for (const copy of owed) await keep(services, copy);
  if (owed.length > 0) services.defer(services.kv.delete(owedKey(player)).catch(kvFailed));
}

export async function findArchived(services: Services, key: GameKey): Promise<GameRecord | undefined> {
  const row = await archivedById(await services.database(), key);
  return row && JSON.parse(row.record);
}

/** The player's unfinished or best game at the same day as a new one. */
export async function findLeft(services: Services, fresh: GameRecord): Promise<GameRecord | undefined> {
  const row = await archivedAt(await services.database(), fresh.player, sourceOf(fresh).place(fresh));
  return row && JSON.parse(row.record);
}
