// A round's life: its start, its moves or votes, and its end.
import { sha256 } from "hono/utils/crypto";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { RULES } from "../../engine/games";
import type { OpenGame } from "../../match/open-game";
import { roundOf, statusOfGame, type GameRecord } from "../../match/record";
import type { Move } from "../../match/step";
import { viewOf } from "../../match/view";
import { PUPIL_ID_LENGTH } from "../../results/set-table";
import type { Services } from "../../services/services";
import { takeStep } from "../play/move";
import { openRecord } from "../play/show";
import { hasRudeWord } from "../players/names";
import type { RoomResult } from "../sets/room-results";
import { dealRound, sharedView } from "./dealing";
import { presentUntil, requireMember, type Moment } from "./members";
import {
  countVotes,
  drawOf,
  earnedBy,
  gameOf,
  liveRound,
  phaseOfRoom,
  placings,
  seated,
  voteOf,
  withHead,
  withMember,
  withRound,
  type Member,
  type RoomState,
  type Round,
} from "./state";

const COUNTDOWN_MS = 3000;
const WORDS_REMEMBERED = 200;

/** Starts the next round, or a rematch. `after` is the round that the caller saw, so a late repeat starts nothing. */
export async function startRound(services: Services, state: RoomState, after?: number): Promise<RoomState> {
  const { head } = state;
  if (liveRound(state) || (after ?? head.rounds.length) !== head.rounds.length) return state;
  const dealt = await dealRound(services, head);
  const startsAt = services.now + COUNTDOWN_MS;
  const round: Round = {
    ...dealt,
    startsAt,
    endsAt: startsAt + 1000 * head.settings.seconds,
    shared: head.settings.together ? await sharedView(await openRecord(services, dealt.record)) : undefined,
  };
  const earlier = phaseOfRoom(head) === "over" ? [] : head.rounds;
  return withHead(state, { rounds: [...earlier, round], dealt: { ...head.dealt, count: head.dealt.count + 1 } });
}

/** Each racer who moved has a result, under the name that they now have. A room that plays together has one, under its code. */
function resultsOf(state: RoomState, round: Round): Promise<RoomResult[]> {
  const [{ id, code, settings }, { index }] = [state.head, round];
  const { set } = settings;
  if (!set || index === undefined) return Promise.resolve([]);
  const entrants = round.shared ? [{ id, player: "", name: code, givenName: undefined, games: {} }] : seated(state);
  const played = entrants.map((entrant) => ({ ...entrant, record: gameOf(round, entrant) }));
  const hasMoved = ({ games, record }: (typeof played)[number]): boolean =>
    drawOf(round) in games || record.turns.length > 0;
  return Promise.all(
    played.filter(hasMoved).map(async ({ id, player, name, givenName, record }) => {
      const { game, language, turns } = record;
      return {
        set: set.id,
        index,
        pupil: (await sha256(`${id}:${name.toLowerCase()}`))!.slice(0, PUPIL_ID_LENGTH),
        player,
        name,
        givenName,
        status: statusOfGame(record),
        score: RULES[game].spent(record),
        record: JSON.stringify({ game, language, turns }),
        endedAt: round.endsAt,
      };
    }),
  );
}

export async function endRound(services: Services, state: RoomState): Promise<RoomState> {
  const round = liveRound(state);
  if (!round) return state;
  // The adversary leads each racer to a word of their own, and the room is told the leader's.
  const leader = placings(state, [round]).find(({ member }) => member.games[drawOf(round)]?.record.turns.length);
  const record = leader?.member.games[drawOf(round)]?.record ?? round.record;
  const isUnfinished = statusOfGame(record) === "playing";
  const game = await openRecord(services, isUnfinished ? { ...record, resigned: true, timedOut: true } : record);
  const view = await viewOf(game);
  const ended = withRound(state, {
    words: view.words,
    endsAt: Math.min(round.endsAt, services.now),
    shared: round.shared && { ...round.shared, game: view },
  });
  const { count, words } = state.head.dealt;
  return {
    ...withHead(ended, { dealt: { count, words: [...words, ...view.answers!].slice(-WORDS_REMEMBERED) } }),
    unfiled: [...state.unfiled, ...(await resultsOf(ended, ended.head.rounds.at(-1)!))],
  };
}

/** A racer's step counts if their game is still where it began. Otherwise they will be shown how that stands. */
export function countStep(state: RoomState, now: number, before: GameRecord, after: GameRecord): RoomState {
  const [round, member] = [liveRound(state), requireMember(state, before.player)];
  if (!round || drawOf(round) !== roundOf(before)?.draw) return state;
  if (round.shared) throw new Failure("forbidden", msg("This room plays together. Vote for a guess instead."));
  const standing = gameOf(round, member);
  if (statusOfGame(standing) !== "playing" || standing.turns.length !== before.turns.length) return state;
  const kept = Object.entries(member.games).filter(([draw]) => state.head.rounds.some((each) => drawOf(each) === draw));
  const moved = { record: after, ...earnedBy(after, Math.max(0, now - round.startsAt)) };
  return withMember(state, { ...member, seenAt: now, games: { ...Object.fromEntries(kept), [drawOf(round)]: moved } });
}

/** `id` is the same when a request is sent again. */
export type Ballot = { id: string; guess: string; round?: number; turn?: number };

/** A vote that names its `round` and `turn` is dropped once they have passed, so a late repeat counts for nothing. */
export async function castVote(
  services: Services,
  state: RoomState,
  player: string,
  ballot: Ballot,
): Promise<RoomState> {
  const [round, member] = [liveRound(state), requireMember(state, player)];
  if (!state.head.settings.together) throw new Failure("bad_request", msg("This room is a race, and has no votes."));
  if (member.vote?.id === ballot.id) return state;
  if (ballot.turn !== undefined && ballot.turn !== round?.record.turns.length) return state;
  if (ballot.round !== undefined && ballot.round !== state.head.rounds.length) return state;
  if (!round) throw new Failure("game_over", msg("No round is being played just now."));

  const known = countVotes(state, round).find(({ guess }) => guess === ballot.guess);
  const guess = known?.guess ?? (await readVote(services, round, ballot.guess));
  if (voteOf(round, member)?.guess === guess) return state;
  const [{ now }, turn] = [services, round.record.turns.length];
  return withMember(state, {
    ...member,
    seenAt: now,
    vote: { draw: drawOf(round), turn, guess, castAt: now, id: ballot.id },
  });
}

const stepOf = async (services: Services, round: Round, move: Move): Promise<OpenGame> =>
  takeStep(services, await openRecord(services, round.record), move);

/** The whole room sees a vote, so free text may be rude only if that is the word. */
async function readVote(services: Services, round: Round, typed: string): Promise<string> {
  const { record } = await stepOf(services, round, { kind: "guess", typed });
  const { guess } = record.turns.at(-1)!;
  if (RULES[record.game].freeText && statusOfGame(record) !== "won" && hasRudeWord(guess))
    throw new Failure("not_a_word", msg("This word may offend."));
  return guess;
}

/** With no vote at all, the round is lost, or an empty room would go on for ever. */
async function playVote(services: Services, state: RoomState, round: Round): Promise<RoomState> {
  const [chosen] = countVotes(state, round);
  if (!chosen) return endRound(services, state);
  const game = await stepOf(services, round, { kind: "guess", typed: chosen.guess, isVouchedFor: true });
  const endsAt = services.now + 1000 * state.head.settings.seconds;
  const played = withRound(state, { record: game.record, shared: await sharedView(game), endsAt });
  return statusOfGame(game.record) === "playing" ? played : endRound(services, played);
}

/** When a race or a vote is due to end: at its time, or once someone is done and no one present is still at it. */
export function dueAt(state: RoomState, moment: Moment, round: Round): number {
  const isDone = (member: Member): boolean =>
    round.shared ? voteOf(round, member) !== undefined : statusOfGame(gameOf(round, member)) !== "playing";
  const members = seated(state);
  if (!members.some(isDone)) return round.endsAt;
  const awaited = members.filter((member) => !isDone(member));
  const leftAt = awaited.map(({ player }) => presentUntil(state, moment, player));
  // A vote can be cast in the countdown, where a racer has no board yet.
  return Math.min(round.endsAt, Math.max(round.shared ? round.startsAt : 0, ...leftAt));
}

/** Ends what is due. An alarm may be a minute late, so every call to the room comes through here. */
export async function catchUp(services: Services, state: RoomState, moment: Moment): Promise<RoomState> {
  const round = liveRound(state);
  if (!round || dueAt(state, moment, round) > moment.now) return state;
  return round.shared ? playVote(services, state, round) : endRound(services, state);
}
