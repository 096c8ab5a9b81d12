import { earliestOpenDay, puzzleNumber } from "../../common/days";
import { Failure } from "../../common/failure";
import { boardColumn } from "../../common/leaderboard-key";
import { msg } from "../../common/message";
import { withoutStorage } from "../../db/faults";
import { leaderboardKeyOf, statusOfGame, type GameKey, type GameRecord } from "../../match/record";
import { traitsOf } from "../../match/sources";
import { readHistories, SUMMED_AT_ONCE } from "../../results/history";
import type { Services } from "../../services/services";
import { endingOf } from "../ending";
import { copyToKv } from "../kv-copies";
import type { Referee } from "../referee";
import { consequencesOf } from "./consequences";
import { pack, unpack } from "./packing";
import { advanceGame, dropIfUnplayed, findRow, insertGame, type GameRow, type StoredGame } from "./store";

function rowOf(record: GameRecord, now: number): GameRow {
  const { id, keyId, date, turns } = record;
  const status = statusOfGame(record);
  return { ...endingOf(record, now), id, keyId, status, openedOn: date, record: pack(record), turn: turns.length };
}

const isPastDeadline = (record: GameRecord, time: number): boolean =>
  !traitsOf(record.source).isPrivate && record.date < earliestOpenDay(time);

const isOverdue = (record: GameRecord, now: number): boolean =>
  statusOfGame(record) === "playing" && isPastDeadline(record, now);

function parse(stored: StoredGame | undefined): GameRecord {
  if (stored === undefined) throw new Failure("not_found", msg("This game no longer exists. Start a new one."));
  const record = unpack(stored);
  const closedLate = record.resigned && isPastDeadline(record, stored.endedAt ?? 0);
  return closedLate ? { ...record, timedOut: true } : record;
}

/** Offers D1 a step, and returns the game as it then stands. An overdue game is lost instead. */
async function advance(services: Services, before: GameRecord, after: GameRecord): Promise<GameRecord> {
  const [db, { now }] = [await services.database(), services];
  const overdue = isOverdue(before, now);
  if (overdue && before.turns.length === 0) return parse(await dropIfUnplayed(db, before));
  const row = rowOf(overdue ? { ...before, resigned: true } : after, now);
  return parse(await advanceGame(db, row, before.turns.length, now, consequencesOf(before, row, now)));
}

/** Closes a game that the hourly sweep has not reached yet. */
async function upToDate(services: Services, stored: StoredGame | undefined): Promise<GameRecord> {
  const record = parse(stored);
  return isOverdue(record, services.now) ? advance(services, record, record) : record;
}

export async function findRanked(services: Services, key: GameKey): Promise<GameRecord | undefined> {
  const stored = await findRow(await services.database(), key);
  return stored && upToDate(services, stored);
}

/** A past daily that has a move. One that has none is withdrawn, or the archive could tell its answer. */
export async function findBegun(services: Services, key: GameKey): Promise<GameRecord | undefined> {
  const stored = await dropIfUnplayed(await services.database(), key);
  return stored && upToDate(services, stored);
}

/** Keeps the player's stats short to read, even if they never look at them. */
function sumUpHistory(services: Services, record: GameRecord): void {
  const key = leaderboardKeyOf(record);
  if (key.kind === "daily" && puzzleNumber(key.day) % SUMMED_AT_ONCE === 0)
    services.defer(readHistories(services, record.player, [boardColumn("daily", record)]).catch(withoutStorage));
}

/** For ranked play. One guarded batch decides whose move came first, and files its consequences. */
export const d1Referee = (services: Services): Referee => ({
  async begin(fresh) {
    return {
      record: await upToDate(services, await insertGame(await services.database(), rowOf(fresh, services.now))),
    };
  },

  async submit(before, after) {
    const record = await advance(services, before, after);
    if (statusOfGame(record) !== "playing" && statusOfGame(after) !== "playing") {
      copyToKv(services, record);
      sumUpHistory(services, record);
    }
    return { record };
  },

  async current(held) {
    const finding = findRanked(services, held);
    // While D1 is down, a finished copy serves.
    const record = await (statusOfGame(held) === "playing"
      ? finding
      : finding.catch((error) => withoutStorage(error) ?? held));
    return record && { record };
  },
});
