import { CODE_LENGTHS, isCodeOf } from "../common/codes";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { pause } from "../db/faults";
import type { GameKey, GameRecord, RoundKey } from "../match/record";
import { reachRoom, valueOf, type Outcome } from "../services/rooms";
import type { Services } from "../services/services";
import type { Referee, Ruling } from "./referee";

/** What a room's object does for its games. `features/rooms` has the object. */
export type RoomAsReferee = {
  /** A member's game in the latest round, and how long that has yet to wait for its start. */
  enter(player: string): Promise<Outcome<Ruling & { waitMs: number }>>;
  /** One of a member's games, after a step if one is offered. */
  rule(key: GameKey, offer?: { before: GameRecord; after: GameRecord }): Promise<Outcome<Ruling | undefined>>;
};

/** It starts with its room's code, so that the id alone finds the game. */
export const roomGameId = ({ code, draw }: RoundKey, member: string): string =>
  [...code].map((symbol) => symbol.charCodeAt(0).toString(16)).join("") + draw.slice(0, 12) + member.slice(0, 6);

const codeIn = (id: string): string =>
  id.slice(0, 2 * CODE_LENGTHS.room).replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16)));

export const isRoomGameId = (id: string): boolean => isCodeOf("room", codeIn(id));

export const findInRoom = async (
  services: Services,
  { player, id }: GameKey,
  offer?: { before: GameRecord; after: GameRecord },
): Promise<Ruling | undefined> =>
  valueOf(await reachRoom(services, codeIn(id), (room: RoomAsReferee) => room.rule({ player, id }, offer)));

/** During a countdown the reply waits, so that everyone gets their board at the same moment. */
export async function enterRoom(services: Services, code: string, player: string): Promise<Ruling> {
  const { waitMs, ...ruling } = valueOf(await reachRoom(services, code, (room: RoomAsReferee) => room.enter(player)));
  if (waitMs > 0) await pause(waitMs);
  return ruling;
}

/** For a room's games. Its object takes one call at a time, and its clock says when a round is over. */
export function roomReferee(services: Services): Referee {
  async function rule(record: GameRecord, after?: GameRecord): Promise<Ruling> {
    const ruling = await findInRoom(services, record, after && { before: record, after });
    if (!ruling) throw new Failure("not_found", msg("This game no longer exists. Start a new one."));
    return ruling;
  }
  return { begin: (fresh) => rule(fresh), submit: rule, current: (held) => findInRoom(services, held) };
}
