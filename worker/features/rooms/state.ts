// What a room keeps, and what follows from it. Times are milliseconds since 1970, by the server's clock.
import { RULES } from "../../engine/games";
import { pointsFor, type Mode } from "../../engine/games/variant";
import { roundOf, statusOfGame, type GameRecord } from "../../match/record";
import type { Game, Word } from "../../match/view";
import { roomGameId } from "../../referees/room";
import type { SetLanguage } from "../../words/languages";
import type { RoomResult } from "../sets/room-results";

export type RoomSettings = Mode & {
  /** Only that of a set can be one with no words here. */
  language: SetLanguage;
  rounds: number;
  seconds: number;
  /** The whole room votes on one board. Otherwise it is a race. */
  together: boolean;
  set?: { id: string; title: string };
};

export type Round = {
  /** The game that every member starts from. Played together, it is the room's one game as it stands. */
  record: GameRecord;
  startsAt: number;
  /** Of the race or the vote. Once the round is over, when that was. */
  endsAt: number;
  /** The word's place in the host's set, unless the room has had that word before. */
  index?: number;
  /** The word as it is written, if it is one to be spelled. */
  dictation?: string;
  /** Played together: that game's view, and how many of the pool's words fit it. */
  shared?: { game: Game; remaining?: number };
  /** Set when the round ends. */
  words?: Word[];
};

/** Only a win earns anything. `millis` is how long it took from the round's start. */
export type Earned = { points: number; millis: number };

export type Member = {
  /** Stands for the player in what others see. */
  id: string;
  player: string;
  name: string;
  /** As it was typed, if `name` has been numbered. */
  givenName?: string;
  /** Counts from 0 in the order of joining. */
  seat: number;
  seenAt: number;
  isRemoved: boolean;
  /** Those with a move, by their round's draw. */
  games: Record<string, { record: GameRecord } & Earned>;
  /** It is for one turn of one round. `id` is that of its request. */
  vote?: { draw: string; turn: number; guess: string; castAt: number; id?: string };
};

export type RoomHead = {
  id: string;
  code: string;
  host: string;
  hostSeenAt: number;
  /** When the last of its sockets went, or null while it has any. */
  unpluggedAt: number | null;
  settings: RoomSettings;
  isLocked: boolean;
  /** Since the latest rematch. */
  rounds: Round[];
  /** How many rounds there have ever been, and the latest words, so that none comes again soon. */
  dealt: { count: number; words: string[] };
};

/** Each part is stored under a key of its own, so that a move writes one small row. */
export type RoomState = {
  head: RoomHead;
  /** By player. */
  members: ReadonlyMap<string, Member>;
  /** A set's results that D1 has yet to take. */
  unfiled: RoomResult[];
};

export type Phase = "lobby" | "playing" | "between" | "over";

export function phaseOfRoom({ rounds, settings }: RoomHead): Phase {
  if (rounds.length === 0) return "lobby";
  if (!rounds.at(-1)!.words) return "playing";
  return rounds.length < settings.rounds ? "between" : "over";
}

export const liveRound = ({ head }: RoomState): Round | undefined =>
  phaseOfRoom(head) === "playing" ? head.rounds.at(-1) : undefined;

export const drawOf = ({ record }: Round): string => roundOf(record)!.draw;

/** In the order of joining. */
export const seated = ({ members }: RoomState): Member[] =>
  [...members.values()].filter(({ isRemoved }) => !isRemoved).toSorted((a, b) => a.seat - b.seat);

/** One that the round's end overtook is lost. */
export function gameOf(round: Round, member: Pick<Member, "id" | "player" | "games">): GameRecord {
  const record = member.games[drawOf(round)]?.record ?? {
    ...round.record,
    player: member.player,
    id: roomGameId(roundOf(round.record)!, member.id),
  };
  return round.words && statusOfGame(record) === "playing" ? { ...record, resigned: true, timedOut: true } : record;
}

export function voteOf(round: Round, { vote }: Member): Member["vote"] {
  return vote?.draw === drawOf(round) && vote.turn === round.record.turns.length ? vote : undefined;
}

/** The commonest first, and of equals the one that was put forward first. */
export function countVotes(state: RoomState, round: Round): { guess: string; count: number }[] {
  const votes = seated(state).flatMap((member) => voteOf(round, member) ?? []);
  const counts = new Map<string, number>();
  for (const { guess } of votes.toSorted((a, b) => a.castAt - b.castAt))
    counts.set(guess, (counts.get(guess) ?? 0) + 1);
  return Array.from(counts, ([guess, count]) => ({ guess, count })).toSorted((a, b) => b.count - a.count);
}

export const earnedBy = (record: GameRecord, millis: number): Earned =>
  statusOfGame(record) === "won"
    ? { points: pointsFor(record.game, 1, RULES[record.game].spent(record)), millis }
    : { points: 0, millis: 0 };

export type Placing = Earned & { member: Member; rank: number };

const byMerit = (a: Earned, b: Earned): number => b.points - a.points || a.millis - b.millis;

/** Most points first, and of equals whoever took less time over their wins. A shared win is everyone's. */
export function placings(state: RoomState, rounds: Round[]): Placing[] {
  const shared = rounds.map(({ record }) => earnedBy(record, 0));
  const totals = seated(state).map((member) => {
    const earnings = rounds.map((round, index) => member.games[drawOf(round)] ?? shared[index]!);
    const total = (figure: keyof Earned): number => earnings.reduce((sum, earned) => sum + earned[figure], 0);
    return { member, points: total("points"), millis: total("millis") };
  });
  const ordered = totals.toSorted(byMerit);
  return ordered.map((total) => ({ ...total, rank: 1 + ordered.findIndex((other) => byMerit(other, total) === 0) }));
}

export const withHead = (state: RoomState, change: Partial<RoomHead>): RoomState => ({
  ...state,
  head: { ...state.head, ...change },
});

export const withRound = (state: RoomState, change: Partial<Round>): RoomState =>
  withHead(state, { rounds: state.head.rounds.with(-1, { ...state.head.rounds.at(-1)!, ...change }) });

export const withMember = (state: RoomState, member: Member): RoomState => ({
  ...state,
  members: new Map(state.members).set(member.player, member),
});
