// A record as it is kept outside memory: as JSON, and signed as a game's `state`.

import { decode, sign, verify } from "hono/jwt";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import type { Keys } from "../keys/keys";
import type { GameKey, GameRecord, RoundKey, WordSource } from "./record";

const VERSION = 1;

type SourceFields = {
  day: string | null;
  challenge: string | null;
  origin?: string;
  scheduled?: string;
  byMaker?: true;
  set?: { id: string; code: string; index: number; sealed: string };
  room?: RoundKey & { sealed?: string };
  hint?: string;
  anyGuess?: true;
};

export type StoredRecord = Omit<GameRecord, "source"> & SourceFields & { version: typeof VERSION };

function fieldsOf(source: WordSource): Partial<SourceFields> {
  switch (source.kind) {
    case "own":
      return {};
    case "daily":
      return { day: source.day, origin: source.origin };
    case "scheduled":
      return { day: source.day, origin: source.origin, scheduled: source.sealed };
    case "challenge":
      return { challenge: source.challenge, byMaker: source.byMaker || undefined };
    case "set": {
      const { id, code, index, sealed, hint, anyGuess } = source;
      return { set: { id, code, index, sealed }, hint, anyGuess: anyGuess || undefined };
    }
    case "setDaily":
      return { ...fieldsOf({ ...source, kind: "set" }), day: source.day, byMaker: source.byMaker || undefined };
    case "roomPool":
      return { room: source.round };
    case "roomSet":
      return {
        room: { ...source.round, sealed: source.sealed },
        hint: source.hint,
        anyGuess: source.anyGuess || undefined,
      };
  }
}

/** Its fields are in one order, so that a game has one state however it was put together. */
function writeRecord({ source, ...rest }: GameRecord): StoredRecord {
  const stored: StoredRecord = { version: VERSION, day: null, challenge: null, ...rest, ...fieldsOf(source) };
  return Object.fromEntries(Object.entries(stored).toSorted(([a], [b]) => (a < b ? -1 : 1))) as StoredRecord;
}

export function readRecord(stored: StoredRecord): GameRecord {
  const {
    version: _,
    day,
    challenge,
    origin,
    scheduled,
    byMaker = false,
    set,
    room,
    hint = "",
    anyGuess = false,
    ...rest
  } = stored;
  const from = (source: WordSource): GameRecord => ({ ...rest, source });
  if (room) {
    const { sealed, ...round } = room;
    return from(sealed ? { kind: "roomSet", round, sealed, hint, anyGuess } : { kind: "roomPool", round });
  }
  if (set && day) return from({ kind: "setDaily", ...set, day, byMaker, hint, anyGuess });
  if (set) return from({ kind: "set", ...set, hint, anyGuess });
  if (challenge) return from({ kind: "challenge", challenge, byMaker });
  if (!day) return from({ kind: "own" });
  return from(scheduled ? { kind: "scheduled", day, origin, sealed: scheduled } : { kind: "daily", day, origin });
}

export const toJson = (record: GameRecord): string => JSON.stringify(writeRecord(record));

export const fromJson = (json: string): GameRecord => readRecord(JSON.parse(json));

export const signRecord = (keys: Keys, record: GameRecord): Promise<string> =>
  sign(writeRecord(record), keys.state, "HS256");

/**
 * The record in a state, if we signed it for this player and game. Only the key that it names can have signed it, so
 * a leaked key forges nothing that a later one deals.
 */
export async function readState(
  keysNamed: (id: string) => Promise<Keys | undefined>,
  state: string,
  { player, id }: GameKey,
): Promise<GameRecord | undefined> {
  const claimed = await Promise.resolve(state)
    .then(decode)
    .catch(() => undefined);
  const keys = claimed?.payload && (await keysNamed(String(claimed.payload.keyId)));
  const stored = (keys && (await verify(state, keys.state, "HS256").catch(() => undefined))) as
    | StoredRecord
    | undefined;
  return stored?.version === VERSION && stored.id === id && stored.player === player ? readRecord(stored) : undefined;
}

export const damagedGame = (): Failure =>
  new Failure("bad_state", msg("This game is damaged or belongs to another player. Start a new one."));
