import { sql, type Sql } from "../../db/sql";
// A record as `games` keeps it: whole, as JSON, or packed into one line of what the other columns do not say.
//   2 KEY EDITION STRIKES LENGTH LIMIT TURNS [ORIGIN]
//   2 5389ba054181 df8494dfbb4b 0 5 6 cares60waken242
import { RULES, type GameName } from "../../engine/games";
import { statusOf, type Status } from "../../engine/games/contract";
import type { Strict } from "../../engine/search/position";
import type { LanguageCode } from "../../words/languages";
import { isSameRecord, type GameRecord } from "./record";

const PACKED = "2 ";

/** The columns that a record is read from. */
export type Stored = {
  player: string;
  id: string;
  board: string;
  openedOn: string;
  strict: Strict;
  status: Status;
  record: string;
};

export const STORED = sql`player, id, board, opened_on AS openedOn, strict, status, record`;

export const isPacked = (record: string): boolean => record.startsWith(PACKED);

/** Whether a row's record names a key. */
export const namesKey = (keyId: string): Sql =>
  sql`iif(json_valid(record), record ->> '$.keyId' = ${keyId}, instr(record, ${`${PACKED}${keyId} `}) = 1)`;

function fromLine({ player, id, board, openedOn, strict, record }: Stored): GameRecord {
  const [kind, game, mode, language] = board.split(":");
  const [, keyId = "", edition = "", strikes, length, limit, turns = "", origin] = record.split(" ");
  return {
    version: 1,
    keyId,
    edition,
    strikes: Number(strikes),
    id,
    player,
    game: game as GameName,
    evil: mode === "evil",
    language: language as LanguageCode | undefined,
    ranked: true,
    day: kind === "daily" ? openedOn : null,
    challenge: null,
    origin,
    date: openedOn,
    length: Number(length),
    limit: Number(limit),
    strict,
    turns: Array.from(turns.matchAll(/(\D+)(\d+)/g), ([, guess, reply]) => ({ guess: guess!, reply: Number(reply) })),
    resigned: false,
  };
}

/** A game that is lost with tries to spare was given up, or closed by the sweep. Its record need not say so. */
export function unpack(stored: Stored): GameRecord {
  const record: GameRecord = isPacked(stored.record) ? fromLine(stored) : JSON.parse(stored.record);
  return { ...record, resigned: stored.status === "lost" && statusOf(RULES[record.game], record) === "playing" };
}

/** The line for a record, unless that would lose something, such as a chosen word. */
export function pack(record: GameRecord, stored: Stored): string | undefined {
  const { keyId, edition, strikes, length, limit, origin } = record;
  const turns = record.turns.map(({ guess, reply }) => guess + reply).join("");
  const line = PACKED + [keyId, edition, strikes, length, limit, turns, ...(origin ? [origin] : [])].join(" ");
  return isSameRecord(fromLine({ ...stored, record: line }), { ...record, resigned: false }) ? line : undefined;
}
