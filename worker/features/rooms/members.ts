// Who is in a room, who is there just now, and who may do what.
import { Failure } from "../../common/failure";
import { MOST_IN_ROOM } from "../../common/limits";
import { msg } from "../../common/message";
import { drawOf, liveRound, seated, withHead, withMember, type Member, type RoomState } from "./state";

/** Someone without a socket is present for this long after they were last heard from. */
const PRESENT_MS = 45_000;
/** Hearing from them is written down only this often. */
const NOTED_MS = 20_000;
/** Those who were removed are remembered, so that they stay out. */
const MOST_REMEMBERED = 3 * MOST_IN_ROOM;

/** The time, and until when each player's sockets vouch for them. */
export type Moment = { now: number; sockets: ReadonlyMap<string, number> };

/** A stranger is told the same of a room as of a code that has none, so only joining tests a code. */
export const noSuchRoom = (): Failure =>
  new Failure("not_found", msg("No room has this code. It may be mistyped, or the room may have closed."));

const wasRemoved = (): Failure => new Failure("forbidden", msg("The host has removed you from this room."));

export const isAdmitted = ({ head, members }: RoomState, player: string): boolean =>
  player === head.host || members.get(player)?.isRemoved === false;

export function requireAdmitted(state: RoomState, player: string): void {
  if (!isAdmitted(state, player)) throw state.members.has(player) ? wasRemoved() : noSuchRoom();
}

export function requireMember(state: RoomState, player: string): Member {
  requireAdmitted(state, player);
  const member = state.members.get(player);
  if (!member || member.isRemoved) throw new Failure("forbidden", msg("Join this room with your name first."));
  return member;
}

export function requireHost(state: RoomState, player: string): void {
  requireAdmitted(state, player);
  if (player !== state.head.host) throw new Failure("forbidden", msg("Only the room's host can do that."));
}

export function presentUntil({ head, members }: RoomState, { sockets }: Moment, player: string): number {
  const seenAt = player === head.host ? head.hostSeenAt : (members.get(player)?.seenAt ?? 0);
  return Math.max(Math.max(seenAt, head.unpluggedAt ?? 0) + PRESENT_MS, sockets.get(player) ?? 0);
}

export const isPresent = (state: RoomState, moment: Moment, player: string): boolean =>
  presentUntil(state, moment, player) > moment.now;

/** The host, or while they are away the member who has been here longest. */
export function starterOf(state: RoomState, moment: Moment): string {
  const { host } = state.head;
  return (
    [host, ...seated(state).map(({ player }) => player)].find((player) => isPresent(state, moment, player)) ?? host
  );
}

/** A deploy drops every socket unannounced. Everyone then has the usual time to come back. */
export function noteSockets(state: RoomState, { now, sockets }: Moment): RoomState {
  const hasAny = sockets.size > 0;
  return hasAny === (state.head.unpluggedAt === null) ? state : withHead(state, { unpluggedAt: hasAny ? null : now });
}

export function noteSeen(state: RoomState, { now }: Moment, player: string): RoomState {
  const member = state.members.get(player);
  if (player === state.head.host)
    return state.head.hostSeenAt < now - NOTED_MS ? withHead(state, { hostSeenAt: now }) : state;
  return member && member.seenAt < now - NOTED_MS ? withMember(state, { ...member, seenAt: now }) : state;
}

/** Namesakes are numbered. */
function freeName(state: RoomState, player: string, name: string): string {
  const taken = new Set(seated(state).flatMap((other) => (other.player === player ? [] : other.name.toLowerCase())));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} (${number})`;
  return free;
}

/** Joining again changes only the name, but not once a game has been begun under it. */
export function seat(state: RoomState, { now }: Moment, newcomer: Pick<Member, "id" | "player" | "name">): RoomState {
  const { id, player } = newcomer;
  const [known, isHost] = [state.members.get(player), player === state.head.host];
  if (known?.isRemoved && !isHost) throw wasRemoved();
  if (!known && state.head.isLocked && !isHost) throw new Failure("room_locked", msg("The host has locked this room."));
  if ((!known || known.isRemoved) && (seated(state).length >= MOST_IN_ROOM || state.members.size >= MOST_REMEMBERED))
    throw new Failure("room_full", msg("This room is full: it holds {most} players.", { most: MOST_IN_ROOM }));
  const member = known ?? { id, player, seat: state.members.size, games: {} };
  const [name, round] = [freeName(state, player, newcomer.name), liveRound(state)];
  if (known && round && drawOf(round) in known.games && name !== known.name)
    throw new Failure("not_over", msg("You can change your name when this round is over."));
  const givenName = name === newcomer.name ? undefined : newcomer.name;
  return withMember(state, { ...member, name, givenName, seenAt: now, isRemoved: false });
}

/** Those who have deleted their data lose their seats and their names. */
export const forget = (state: RoomState, players: string[]): RoomState =>
  seated(state)
    .filter(({ player }) => players.includes(player))
    .reduce(
      (next, member) => withMember(next, { ...member, name: "", givenName: undefined, games: {}, isRemoved: true }),
      state,
    );

export function unseat(state: RoomState, id: string): RoomState {
  const member = seated(state).find((each) => each.id === id);
  return member ? withMember(state, { ...member, isRemoved: true }) : state;
}
