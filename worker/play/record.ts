import { sign, verify } from "hono/jwt";
import { RULES } from "../games";
import { statusOf, type Status } from "../games/progress";
import type { Variant } from "../games/variant";
import { Failure } from "../platform/failure";
import type { Keys } from "../platform/keys";
import type { Board } from "../search/position";
import { msg } from "../text/message";

export const RECORD_VERSION = 1;

/** A whole game. Its player can read it, so it holds no answer: that is derived from the key. */
export type GameRecord = Board &
  Variant & {
    version: typeof RECORD_VERSION;
    keyId: string;
    edition: string;
    /** How long the list of struck words was at the start, so that a later strike cannot change this game. */
    strikes: number;
    id: string;
    player: string;
    ranked: boolean;
    /** The word's source is `day`, `challenge` or `set`, or else the game's own id. */
    day: string | null;
    challenge: string | null;
    set?: { id: string; code: string; index: number; sealed: string };
    /** With `day`: the day from which the pool's rounds count, if not from puzzle 1. */
    origin?: string;
    hint?: string;
    /** Any letters count as a guess. */
    anyGuess?: true;
    /** The player chose this word, so a win is not listed. */
    byMaker?: true;
    /** `day`, or else the player's date at the start. It dates the result and fixes which words are struck. */
    date: string;
    resigned: boolean;
    /** With `resigned`: the week of grace ran out, and the player did not give up. */
    timedOut?: true;
  };

export const statusOfGame = (record: GameRecord): Status =>
  record.resigned ? "lost" : statusOf(RULES[record.game], record);

/** Rises with every move. */
export const movesIn = (record: GameRecord): number => record.turns.length + Number(record.resigned);

export const signRecord = (keys: Keys, record: GameRecord): Promise<string> => sign(record, keys.state, "HS256");

/** The record in a state, if we signed it for this player and game. */
export async function readState(
  keys: Keys,
  state: string,
  id: string,
  player: string | undefined,
): Promise<GameRecord | undefined> {
  const record = (await verify(state, keys.state, "HS256").catch(() => undefined)) as GameRecord | undefined;
  return record?.version === RECORD_VERSION && record.id === id && record.player === player ? record : undefined;
}

export async function requireState(
  keys: Keys,
  state: string,
  id: string,
  player: string | undefined,
): Promise<GameRecord> {
  const record = await readState(keys, state, id, player);
  if (record) return record;
  const message = player
    ? msg("This game is damaged or belongs to another player. Start a new one.")
    : msg("The game's cookie is missing. Allow cookies for this site.");
  throw new Failure("bad_state", message);
}
