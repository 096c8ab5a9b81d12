import { earliestOpenDay, phaseOf } from "../../common/days";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { RULES } from "../../engine/games";
import { type Services } from "../../services/services";
import { consequencesOf } from "./consequences";
import { pack, unpack } from "./packing";
import { statusOfGame, type GameRecord } from "./record";
import { sourceOf } from "./sources";
import {
  advanceGame,
  dropIfUnplayed,
  findGame,
  insertGame,
  type GameKey,
  type GameRow,
  type StoredGame,
} from "./store";

export function rowOf(record: GameRecord, now: number): GameRow {
  const { player, id, keyId, strict, date } = record;
  const rules = RULES[record.game];
  const status = statusOfGame(record);
  const source = sourceOf(record);
  const inTime = source.isTimeless ?? phaseOf(date, now) !== "past";
  return {
    player,
    id,
    keyId,
    strict,
    status,
    ...source.place(record),
    openedOn: date,

    record: JSON.stringify(record),
    turn: record.turns.length,
    score: rules.spent(record),
    grid: rules.grid(record).join("\n"),
    won: status === "won",
    listed: status === "won" && inTime && !record.byMaker,
  };
}

async function storedRowOf(services: Services, record: GameRecord): Promise<GameRow> {
  const row = rowOf(record, services.now);
  return { ...row, record: pack(record, row) ?? row.record };
}

const isPastDeadline = (record: GameRecord, time: number): boolean =>
  !sourceOf(record).isPrivate && record.date < earliestOpenDay(time);

function parse(stored: StoredGame | undefined): GameRecord {
  if (stored === undefined) throw new Failure("not_found", msg("This game no longer exists. Start a new one."));
  const record = unpack(stored);
  const closedLate = record.resigned && isPastDeadline(record, stored.endedAt ?? 0);
  return closedLate ? { ...record, timedOut: true } : record;
}

const isOverdue = (record: GameRecord, now: number): boolean =>
  statusOfGame(record) === "playing" && isPastDeadline(record, now);

/** Offers D1 a move from `before` to `after`, and returns the game as it then stands. An overdue game is lost instead. */
export async function submitMove(services: Services, before: GameRecord, after: GameRecord): Promise<GameRecord> {
  const { now } = services;
  const db = await services.database();
  const overdue = isOverdue(before, now);
  if (overdue && before.turns.length === 0) return parse(await dropIfUnplayed(db, before));
  const row = await storedRowOf(services, overdue ? { ...before, resigned: true } : after);
  return parse(await advanceGame(db, row, before.turns.length, now, consequencesOf(before, row, now)));
}

/** The game as it stood just after a move, if that move is in its history. It may have been counted long ago. */
export function asOfMove(stored: GameRecord, move: GameRecord): GameRecord | undefined {
  const turns = stored.turns.slice(0, move.turns.length);
  const sameGuesses =
    stored.strict === move.strict && move.turns.every((turn, index) => turn.guess === turns[index]?.guess);
  if (!sameGuesses) return undefined;
  if (!move.resigned) return { ...stored, turns, resigned: false, timedOut: undefined };
  return stored.resigned && stored.turns.length === turns.length ? stored : undefined;
}

/** Closes a game that the hourly sweep has not reached yet. */
const current = async (services: Services, record: GameRecord): Promise<GameRecord> =>
  isOverdue(record, services.now) ? submitMove(services, record, record) : record;

export async function openRanked(services: Services, record: GameRecord): Promise<GameRecord> {
  return current(services, parse(await insertGame(await services.database(), await storedRowOf(services, record))));
}

export async function findRanked(services: Services, key: GameKey): Promise<GameRecord | undefined> {
  const stored = await findGame(await services.database(), key);
  return stored === undefined ? undefined : current(services, parse(stored));
}

/** A past daily that has a move. One that has none is withdrawn, or the archive could tell its answer. */
export async function findBegun(services: Services, key: GameKey): Promise<GameRecord | undefined> {
  const stored = await dropIfUnplayed(await services.database(), key);
  return stored === undefined ? undefined : current(services, parse(stored));
}
