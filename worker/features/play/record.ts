import { decode, sign, verify } from "hono/jwt";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { RULES } from "../../engine/games";
import { statusOf, type Status } from "../../engine/games/contract";
import type { Variant } from "../../engine/games/variant";
import type { Board } from "../../engine/search/position";
import type { Keys } from "../../keys/keys";
import type { Services } from "../../services/services";

export const RECORD_VERSION = 1;

/** A whole game. Its player can read it, so it holds no answer: that is derived from the key. */
export type GameRecord = Board &
  Variant & {
    version: typeof RECORD_VERSION;
    /** The key that deals its words and signs it. */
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
    /** With `day`: the operator's word and closing line, sealed. */
    scheduled?: string;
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

/** With its fields in one order, so that a game has one state however it was put together. */
const inOrder = (record: GameRecord): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).toSorted(([a], [b]) => (a < b ? -1 : 1)));

export const isSameRecord = (a: GameRecord, b: GameRecord): boolean =>
  JSON.stringify(inOrder(a)) === JSON.stringify(inOrder(b));

export const signRecord = (keys: Keys, record: GameRecord): Promise<string> =>
  sign(inOrder(record), keys.state, "HS256");

export async function keysOf(services: Pick<Services, "keysNamed">, { keyId }: GameRecord): Promise<Keys> {
  const keys = await services.keysNamed(keyId);
  if (!keys) throw new Failure("unavailable", msg("The site's key is being changed. Try again in a moment."));
  return keys;
}

/**
 * The record in a state, if we signed it for this player and game. Only the key that it names can have signed it, so
 * a leaked key forges nothing that a later one deals.
 */
export async function readState(
  services: Services,
  state: string,
  id: string,
  player: string | undefined,
): Promise<GameRecord | undefined> {
  const claimed = await Promise.resolve(state)
    .then(decode)
    .catch(() => undefined);
  const keys = claimed?.payload && (await services.keysNamed(String(claimed.payload.keyId)));
  const record = (keys && (await verify(state, keys.state, "HS256").catch(() => undefined))) as GameRecord | undefined;
  return record?.version === RECORD_VERSION && record.id === id && record.player === player ? record : undefined;
}

export const damagedGame = (): Failure =>
  new Failure("bad_state", msg("This game is damaged or belongs to another player. Start a new one."));

export async function requireState(
  services: Services,
  state: string,
  id: string,
  player: string | undefined,
): Promise<GameRecord> {
  const record = await readState(services, state, id, player);
  if (record) return record;
  throw player
    ? damagedGame()
    : new Failure("bad_state", msg("The game's cookie is missing. Allow cookies for this site."));
}
