// The Durable Object: the thin crust that keeps one room's state, clock and sockets.
import type { DurableObjectState, WebSocket as Socket } from "@cloudflare/workers-types";
import { DurableObject } from "cloudflare:workers";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { withoutStorage } from "../../db/faults";
import { asFailure } from "../../http/errors";
import type { Ruling } from "../../referees/referee";
import type { RoomAsReferee } from "../../referees/room";
import type { Bindings } from "../../services/bindings";
import type { Outcome } from "../../services/rooms";
import { openServices, type Services } from "../../services/services";
import { retiredAmong } from "../players/store";
import { fileRoomResults, type RoomResult } from "../sets/room-results";
import {
  forget,
  isAdmitted,
  noSuchRoom,
  noteSeen,
  noteSockets,
  presentUntil,
  requireAdmitted,
  requireHost,
  requireMember,
  seat,
  starterOf,
  unseat,
  type Moment,
} from "./members";
import { castVote, catchUp, countStep, dueAt, endRound, startRound, type Ballot } from "./rounds";
import { createSockets, type Sockets } from "./sockets";
import { gameOf, liveRound, withHead, type Member, type RoomHead, type RoomState, type Round } from "./state";
import { roomViews, type Room } from "./view";

/** Results that D1 has not taken keep a room for longer, since a daily quota may be the cause. */
const IDLE_MS = { usual: 12 * 3_600_000, unfiled: 24 * 3_600_000 };
/** For how long after its last round a room looks out for a starter whose socket has died. */
const WATCH_MS = 600_000;
const REFILE_MS = 30_000;

export type Action =
  | { kind: "look"; brief?: boolean }
  | { kind: "join"; id: string; name: string }
  | { kind: "start"; after?: number }
  | { kind: "end"; round?: number }
  | { kind: "lock"; isLocked: boolean }
  | { kind: "remove"; member: string }
  | ({ kind: "vote" } & Ballot);

type Scene = { services: Services; state: RoomState; moment: Moment };

async function perform({ services, state, moment }: Scene, player: string, action: Action): Promise<RoomState> {
  if (action.kind === "join") return seat(state, moment, { ...action, player });
  requireAdmitted(state, player);
  switch (action.kind) {
    case "look":
      return state;
    case "vote":
      return castVote(services, state, player, action);
    case "start":
      if (player !== starterOf(state, moment)) requireHost(state, player);
      return startRound(services, state, action.after);
    case "end":
      requireHost(state, player);
      return (action.round ?? state.head.rounds.length) === state.head.rounds.length
        ? endRound(services, state)
        : state;
    case "lock":
      requireHost(state, player);
      return withHead(state, { isLocked: action.isLocked });
    case "remove":
      requireHost(state, player);
      return unseat(state, action.member);
  }
}

const activeAt = ({ head }: RoomState): number => Math.max(head.hostSeenAt, head.rounds.at(-1)?.endsAt ?? 0);

const closesAt = (state: RoomState): number =>
  activeAt(state) + IDLE_MS[state.unfiled.length > 0 ? "unfiled" : "usual"];

/** When the room must next look at itself. An idle one has only its deletion to come. */
function nextAlarm(state: RoomState, moment: Moment): number {
  const [round, { now }] = [liveRound(state), moment];
  const starter = starterOf(state, moment);
  const starterLeavesAt = presentUntil(state, moment, starter);
  const mayLeave = !moment.sockets.has(starter) || now < activeAt(state) + WATCH_MS;
  const isWatching = moment.sockets.size > 0 && starterLeavesAt > now && mayLeave;
  return Math.min(
    round ? dueAt(state, moment, round) : isWatching ? starterLeavesAt : Infinity,
    state.unfiled.length > 0 ? now + REFILE_MS : Infinity,
    closesAt(state),
  );
}

function rulingOn(round: Round, member: Member): Ruling {
  return { record: gameOf(round, member), isWithheld: !round.words };
}

export class RoomObject extends DurableObject<Bindings> implements RoomAsReferee {
  #state: RoomState | undefined;
  #sockets: Sockets;
  /** Other calls run while one awaits D1 or a pack, so they take turns. */
  #turn: Promise<unknown> = Promise.resolve();
  #isFiling = false;

  constructor(ctx: DurableObjectState, env: Bindings) {
    super(ctx, env);
    const { kv } = ctx.storage;
    const head = kv.get<RoomHead>("head");
    this.#state = head && {
      head,
      members: new Map(Array.from(kv.list<Member>({ prefix: "member:" }), ([, member]) => [member.player, member])),
      unfiled: kv.get<RoomResult[]>("unfiled") ?? [],
    };
    this.#sockets = createSockets(ctx, () => {
      const state = this.#state;
      if (!state) return undefined;
      const viewOf = roomViews(state, this.#moment(Date.now()));
      return { admits: (player) => isAdmitted(state, player), roomOf: (player) => viewOf(player, { brief: true }) };
    });
  }

  /** Undefined if another room has this code. */
  open(founding: Pick<RoomHead, "id" | "code" | "host" | "settings">): Promise<Outcome<Room | undefined>> {
    return this.#inTurn(async () => {
      const [now, dealt] = [Date.now(), { count: 0, words: [] }];
      const head: RoomHead = { ...founding, hostSeenAt: now, unpluggedAt: 0, isLocked: false, rounds: [], dealt };
      const state = this.#state ?? { head, members: new Map(), unfiled: [] };
      if (state.head.id !== founding.id) return undefined;
      await this.#keep(state, this.#moment(now));
      return roomViews(state, this.#moment(now))(founding.host, { brief: false });
    });
  }

  act(player: string, action: Action): Promise<Outcome<Room>> {
    return this.#inTurn(async () => {
      const { services, state, moment } = await this.#change(player, (scene) => perform(scene, player, action));
      const isCountdown = (liveRound(state)?.startsAt ?? 0) > moment.now;
      if (action.kind === "start" && isCountdown)
        services.defer(this.#forgetDeleted(services, state).catch(withoutStorage));
      return roomViews(state, moment)(player, { brief: action.kind === "look" && Boolean(action.brief) });
    });
  }

  enter(player: string): ReturnType<RoomAsReferee["enter"]> {
    return this.#inTurn(async () => {
      const { state, moment } = await this.#change(player);
      const [member, round] = [requireMember(state, player), state.head.rounds.at(-1)];
      if (!round) throw new Failure("not_found", msg("The room's first round has not begun."));
      return { ...rulingOn(round, member), waitMs: round.words ? 0 : round.startsAt - moment.now };
    });
  }

  rule(...[{ player, id }, offer]: Parameters<RoomAsReferee["rule"]>): ReturnType<RoomAsReferee["rule"]> {
    return this.#inTurn(async () => {
      if (!this.#state?.members.has(player)) return undefined;
      const { state } = await this.#change(player, ({ state, moment }) =>
        offer ? countStep(state, moment.now, offer.before, offer.after) : state,
      );
      const member = state.members.get(player)!;
      const round = state.head.rounds.find((each) => gameOf(each, member).id === id);
      return round && rulingOn(round, member);
    });
  }

  /** Opens a socket for the player in the `Player` header, whom the Worker has had admitted. */
  async fetch(request: Request): Promise<Response> {
    const player = request.headers.get("Player")!;
    const response = this.#sockets.accept(player);
    this.#sockets.pushSoon();
    await this.#inTurn(() => this.#change(player));
    return response;
  }

  /** A page sends only pings, which never get here. */
  webSocketMessage(socket: Socket): void {
    socket.close(1003);
  }

  async webSocketClose(socket: Socket): Promise<void> {
    const player = this.#sockets.playerOf(socket);
    socket.close();
    // They stay present for a little while, as this may be a reload.
    await this.#inTurn(() => this.#change(player));
  }

  async alarm(): Promise<void> {
    const outcome = await this.#inTurn(async () => {
      if (this.#state && Date.now() < closesAt(this.#state)) return void (await this.#change(""));
      this.#state = undefined;
      this.#sockets.closeAll();
      await this.ctx.storage.deleteAll();
    });
    if ("failure" in outcome) await this.ctx.storage.setAlarm(Date.now() + REFILE_MS);
  }

  #moment(now: number): Moment {
    return { now, sockets: this.#sockets.presence() };
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
    const outcome = this.#turn.then(work).then(
      (value) => ({ value }),
      (error) => {
        const { code, reason } = asFailure(error, "room");
        return { failure: { code, reason } };
      },
    );
    this.#turn = outcome;
    return outcome;
  }

  /** Ends what was due before the change, and then what the change makes due. A refusal undoes only the change. */
  async #change(player: string, change?: (scene: Scene) => RoomState | Promise<RoomState>): Promise<Scene> {
    if (!this.#state) throw noSuchRoom();
    const services = await openServices(this.env, (work) => this.ctx.waitUntil(work));
    const moment = this.#moment(services.now);
    let state = await catchUp(services, noteSeen(noteSockets(this.#state, moment), moment, player), moment);
    try {
      if (change) state = await catchUp(services, await change({ services, state, moment }), moment);
    } finally {
      await this.#keep(state, moment);
      if (state.unfiled.length > 0) services.defer(this.#file(services));
    }
    return { services, state, moment };
  }

  /** Writes only the parts that have changed. */
  async #keep(state: RoomState, moment: Moment): Promise<void> {
    const [before, { storage }] = [this.#state, this.ctx];
    this.#state = state;
    if (state.head !== before?.head) storage.kv.put("head", state.head);
    if (before && state.unfiled !== before.unfiled) storage.kv.put("unfiled", state.unfiled);
    for (const [player, member] of state.members)
      if (member !== before?.members.get(player)) storage.kv.put(`member:${player}`, member);
    this.#sockets.pushSoon();
    // Setting an alarm is a write, so it is only ever brought forward. One that comes early sets the next.
    const next = nextAlarm(state, moment);
    if (next < ((await storage.getAlarm()) ?? Infinity)) await storage.setAlarm(next);
  }

  /** A deletion does not know a player's rooms, so each room asks as a round starts. */
  async #forgetDeleted(services: Services, { members }: RoomState): Promise<void> {
    const deleted = await retiredAmong(await services.database(), [...members.keys()]);
    if (deleted.length > 0) await this.#inTurn(() => this.#change("", ({ state }) => forget(state, deleted)));
  }

  /** No move waits for this. What D1 does not take is tried again at the next call or alarm. */
  async #file(services: Services): Promise<void> {
    if (this.#isFiling) return;
    this.#isFiling = true;
    try {
      const results = this.#state!.unfiled;
      await fileRoomResults(services, results);
      await this.#inTurn(async () => {
        const state = this.#state;
        if (state)
          await this.#keep({ ...state, unfiled: state.unfiled.slice(results.length) }, this.#moment(Date.now()));
      });
    } catch (error) {
      withoutStorage(error);
    } finally {
      this.#isFiling = false;
    }
  }
}
