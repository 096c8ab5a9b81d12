// The only way that a room leaves the server. It is built field by field, so that no secret can slip out.
import { RULES, type GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import { statusOfGame } from "../../match/record";
import type { Game, Word } from "../../match/view";
import { isPresent, starterOf, type Moment } from "./members";
import {
  countVotes,
  gameOf,
  phaseOfRoom,
  placings,
  voteOf,
  type Member,
  type Phase,
  type RoomSettings,
  type RoomState,
  type Round,
} from "./state";

export type RoomPlayer = {
  id: string;
  name: string;
  isYou: boolean;
  isPresent: boolean;
  /** From the rounds that have ended. Speed orders equal points. */
  points: number;
  rank: number;
  /** These three are of the latest round. */
  status: Status;
  score: number;
  grid: string[];
  /** Played together: whether they have voted on this turn. */
  hasVoted?: boolean;
};

export type Room = Omit<RoomSettings, "set"> & {
  code: string;
  /** Of the host's set. */
  title?: string;
  phase: Phase;
  round: number;
  /** The server's time, for a device whose clock is wrong. Of two Rooms, the later one stands. */
  now: number;
  startsAt: number | null;
  endsAt: number | null;
  isLocked: boolean;
  isHost: boolean;
  mayStart: boolean;
  /** How many players there are, and how many have finished or voted. `players` may list only some. */
  size: number;
  done: number;
  players: RoomPlayer[];
  /** The latest round's board. A set's word may call for another game than the room's. */
  board?: { game: GameName; length: number; limit: number; hint?: string };
  /** Played together: the one game, the words that fit it, and this turn's votes. */
  shared?: { game: Game; remaining?: number; votes: { guess: string; count: number }[]; yourVote?: string };
  /** Only for a host who presents and does not play: the word to say aloud, while its round lasts. */
  dictation?: string;
  answers?: string[];
  words?: Word[];
};

/** How many players a phone is sent while the room is busy, itself included. */
const FEW = 7;

type Listed = Omit<RoomPlayer, "isYou"> & { player: string };

function listPlayers(state: RoomState, moment: Moment, round?: Round): Listed[] {
  const ended = state.head.rounds.filter(({ words }) => words);
  return placings(state, ended).map(({ member, points, rank }) => {
    const { id, player, name } = member;
    const record = round && gameOf(round, member);
    const rules = record && RULES[record.game];
    return {
      id,
      player,
      name,
      isPresent: isPresent(state, moment, player),
      points,
      rank,
      status: record ? statusOfGame(record) : "playing",
      score: rules?.spent(record!) ?? 0,
      grid: record?.turns.length ? rules!.grid(record) : [],
      hasVoted: round?.shared && voteOf(round, member) !== undefined,
    };
  });
}

/** A player's neighbours in the standings, which hold still during a round. */
function fewAround(listed: Listed[], player: string): Listed[] {
  const place = listed.findIndex((each) => each.player === player);
  const first = Math.max(0, Math.min(place - Math.floor(FEW / 2), listed.length - FEW));
  return listed.slice(first, first + FEW);
}

const isSeated = (member?: Member): boolean => member?.isRemoved === false;

function boardOf({ record }: Round): Room["board"] {
  const { game, length, limit, source } = record;
  return { game, length, limit, hint: "hint" in source ? source.hint : undefined };
}

/** Gives each viewer's Room. What they have in common is worked out once. A `brief` one suits a phone. */
export function roomViews(state: RoomState, moment: Moment): (viewer: string, options: { brief: boolean }) => Room {
  const { code, host, settings, isLocked, rounds } = state.head;
  const { game, evil, language, seconds, together, set } = settings;
  const [round, phase] = [rounds.at(-1), phaseOfRoom(state.head)];
  const listed = listPlayers(state, moment, round);
  const [starter, votes] = [starterOf(state, moment), round?.shared && countVotes(state, round)];
  const done = listed.filter(({ status, hasVoted }) => hasVoted ?? status !== "playing").length;

  return (viewer, { brief }) => {
    const member = state.members.get(viewer);
    const dictation = viewer === host && phase === "playing" && !isSeated(member) ? round!.dictation : undefined;
    const isFew = brief && viewer !== host && (phase === "lobby" || phase === "playing");
    return {
      code,
      title: set?.title,
      game,
      evil,
      language,
      seconds,
      together,
      phase,
      round: rounds.length,
      rounds: settings.rounds,
      now: moment.now,
      startsAt: round?.startsAt ?? null,
      endsAt: phase === "playing" ? round!.endsAt : null,
      isLocked,
      isHost: viewer === host,
      mayStart: viewer === host || viewer === starter,
      size: listed.length,
      done,
      players: (isFew ? fewAround(listed, viewer) : listed).map(({ player, ...shown }) => ({
        ...shown,
        isYou: player === viewer,
      })),
      board: round && boardOf(round),
      shared: round?.shared && {
        ...round.shared,
        // The big screen draws no letters of a word that it is to say.
        game: dictation ? { ...round.shared.game, jumble: undefined } : round.shared.game,
        votes: votes!,
        yourVote: member && voteOf(round, member)?.guess,
      },
      dictation,
      answers: round?.words?.map(({ word }) => word),
      words: round?.words,
    };
  };
}
