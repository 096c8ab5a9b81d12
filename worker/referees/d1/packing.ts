// A record as `games` keeps it: whole, as JSON, or packed into one line of what the other columns do not say.
//   2 KEY EDITION STRIKES LENGTH LIMIT TURNS [ORIGIN]
//   2 5389ba054181 df8494dfbb4b 0 5 6 cares60waken242

import { readKey, type LeaderboardKey } from "../../common/leaderboard-key";
import { sql, type Sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import { statusOf, type Status } from "../../engine/games/contract";
import type { Strict } from "../../engine/search/position";
import { type GameRecord } from "../../match/record";
import { traitsOf } from "../../match/sources";
import { fromJson, toJson } from "../../match/stored-record";

const PACKED = "2 ";

/** The columns that a record is read from. */
export type RecordColumns = {
  player: string;
  id: string;
  board: string;
  openedOn: string;
  strict: Strict;
  status: Status;
  record: string;
};

export const RECORD_COLUMNS = sql`player, id, board, opened_on AS openedOn, strict, status, record`;

const isPacked = (record: string): boolean => record.startsWith(PACKED);

/** Whether a row's record names a key. */
export const namesKey = (keyId: string): Sql =>
  sql`iif(json_valid(record), record ->> '$.keyId' = ${keyId}, instr(record, ${`${PACKED}${keyId} `}) = 1)`;

function fromLine({ player, id, board, openedOn, strict, record }: RecordColumns): GameRecord {
  const { kind, variant } = readKey({ board, day: openedOn }) as Extract<
    LeaderboardKey,
    { variant: object; day: string }
  >;
  const [, keyId = "", edition = "", strikes, length, limit, turns = "", origin] = record.split(" ");
  return {
    ...variant,
    keyId,
    edition,
    strikes: Number(strikes),
    id,
    player,
    ranked: true,
    source: kind === "daily" ? { kind, day: openedOn, origin } : { kind: "own" },
    date: openedOn,
    length: Number(length),
    limit: Number(limit),
    strict,
    turns: Array.from(turns.matchAll(/(\D+)(\d+)/g), ([, guess, reply]) => ({ guess: guess!, reply: Number(reply) })),
    resigned: false,
  };
}

/** A game that is lost with tries to spare was given up, or closed by the sweep. Its record need not say so. */
export function unpack(stored: RecordColumns): GameRecord {
  const record = isPacked(stored.record) ? fromLine(stored) : fromJson(stored.record);
  return { ...record, resigned: stored.status === "lost" && statusOf(RULES[record.game], record) === "playing" };
}

/** The line cannot hold a word that a person chose. */
export function pack(record: GameRecord): string {
  const { keyId, edition, strikes, length, limit, source } = record;
  if (!traitsOf(source).isFromPool) return toJson(record);
  const turns = record.turns.map(({ guess, reply }) => guess + reply).join("");
  const origin = source.kind === "daily" && source.origin ? [source.origin] : [];
  return PACKED + [keyId, edition, strikes, length, limit, turns, ...origin].join(" ");
}
