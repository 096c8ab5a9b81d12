import { Hono, type Context } from "hono";
import type * as v from "valibot";
import { codesFor, isCodeOf } from "../../common/codes";
import { Failure } from "../../common/failure";
import { MOST_IN_ROOM, MOST_PUPILS, ROOM_ROUNDS, ROOM_SECONDS } from "../../common/limits";
import { msg } from "../../common/message";
import { pause } from "../../db/faults";
import { RULES } from "../../engine/games";
import { ANSWERS_ONLY } from "../../engine/words/lexicon";
import type { AppEnv } from "../../http/context";
import { isUpgrade, limitCodeGuesses } from "../../http/guards";
import {
  body,
  choice,
  Count,
  Flag,
  AnyGameField,
  SetLanguageField,
  omissible,
  query,
  Text,
  Whole,
} from "../../http/input";
import { randomId } from "../../keys/keys";
import { reachRoom, valueOf } from "../../services/rooms";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import { allowedLengths, checkSettings, dealtLanguage, type StartRequest } from "../play/settings";
import { creationId, ensurePlayer } from "../players/identity";
import { cleanPupilName } from "../players/names";
import { refuseHiddenName } from "../players/player";
import { readCode } from "../sets/codes";
import { requireUndated } from "../sets/joining";
import { readAttendance } from "../sets/pupil-store";
import { findOwnSet } from "../sets/store";
import { noSuchRoom } from "./members";
import { RoomObject, type Action } from "./object";
import type { RoomSettings } from "./state";
import type { Room } from "./view";

type Methods = Pick<RoomObject, "open" | "act">;

const NEW_ROOM = {
  game: AnyGameField,
  language: SetLanguageField,
  evil: omissible(Flag),
  rounds: omissible(Whole),
  seconds: omissible(Whole),
  set: omissible(Text),
  together: omissible(Flag),
};

type RoomRequest = v.InferOutput<v.ObjectSchema<typeof NEW_ROOM, undefined>>;

function within(field: string, value: number, { least, most }: { least: number; most: number }): number {
  if (value >= least && value <= most) return value;
  throw new Failure("bad_request", msg('"{field}" must be from {least} to {most}.', { field, least, most }));
}

async function settingsOf(services: Services, host: string, request: RoomRequest): Promise<RoomSettings> {
  const { game, evil = false, together = false } = request;
  const language = dealtLanguage(request) ?? DEFAULT_LANGUAGE;
  const start: StartRequest = { game, evil, language, set: request.set, ranked: false, strict: "off" };
  checkSettings(start, services.now);
  const rounds = within("rounds", request.rounds ?? ROOM_ROUNDS.usual, ROOM_ROUNDS);
  const seconds = within("seconds", request.seconds ?? ROOM_SECONDS[together ? "vote" : "race"], ROOM_SECONDS);
  const settings = { game, language, evil, together, rounds, seconds };
  if (!request.set) {
    // It refuses a pool that has no words for the game.
    allowedLengths((await services.lexicon(language, ANSWERS_ONLY)).current, start);
    return settings;
  }
  const { set } = await requireUndated(services, request.set, "");
  if (!(await findOwnSet(await services.database(), set.id, host)))
    throw new Failure("forbidden", msg("A room can play only a set that you made."));
  if ((await readAttendance(await services.database(), set)).count > MOST_PUPILS - MOST_IN_ROOM)
    throw new Failure(
      "set_full",
      msg("This set's table has no space for a room's results. Make a copy of the set, and play that."),
    );
  if (RULES[game].setsOnly && set.game !== game)
    throw new Failure("bad_request", msg("This set was made for another game."));
  return {
    ...settings,
    game: set.game,
    language: set.language,
    rounds: Math.min(rounds, set.size),
    set: { id: set.id, title: set.title },
  };
}

function codeOf(c: Context<AppEnv>): string {
  const code = readCode(c.req.param("code")!);
  if (!isCodeOf("room", code)) throw noSuchRoom();
  return code;
}

const act = async (c: Context<AppEnv>, action: Action, player = c.var.player ?? ""): Promise<Room> =>
  valueOf(await reachRoom(c.var.services, codeOf(c), (room: Methods) => room.act(player, action)));

/** It names the round that the caller saw, so that a request which comes twice or late does nothing. */
const seenRound = query({ round: omissible(Count) });

export const rooms = new Hono<AppEnv>()
  .post("/", body(NEW_ROOM), async (c) => {
    const [{ services }, host] = [c.var, await ensurePlayer(c, { stored: false })];
    const [settings, id] = [await settingsOf(services, host, c.req.valid("json")), await creationId(c, host)];
    for (const code of codesFor("room", id)) {
      const room = valueOf(await reachRoom(services, code, (stub: Methods) => stub.open({ id, code, host, settings })));
      if (room) return c.json(room, 200);
    }
    throw new Failure("unavailable", msg("No code was free for a room. Try again."));
  })
  .get("/:code", query({ players: omissible(choice(["all", "few"])) }), async (c) =>
    c.json(await act(c, { kind: "look", brief: c.req.valid("query").players === "few" }), 200),
  )
  .patch("/:code", body({ isLocked: Flag }), async (c) =>
    c.json(await act(c, { kind: "lock", ...c.req.valid("json") }), 200),
  )
  .post("/:code/join", limitCodeGuesses, body({ name: Text }), async (c) => {
    const { services } = c.var;
    const name = cleanPupilName(await services.lexicon(), c.req.valid("json").name);
    await refuseHiddenName(services, name);
    const player = await ensurePlayer(c);
    return c.json(await act(c, { kind: "join", id: randomId().slice(0, 12), name }, player), 200);
  })
  .post("/:code/start", seenRound, async (c) =>
    c.json(await act(c, { kind: "start", after: c.req.valid("query").round }), 200),
  )
  .post("/:code/end", seenRound, async (c) => c.json(await act(c, { kind: "end", ...c.req.valid("query") }), 200))
  .post("/:code/votes", body({ guess: Text, round: omissible(Whole), turn: omissible(Whole) }), async (c) => {
    const room = await act(c, { kind: "vote", id: await creationId(c), ...c.req.valid("json") });
    // No turn is played during the countdown, so the reply waits for the start, as a racer's board does.
    const waitMs = room.phase === "playing" ? room.startsAt! - room.now : 0;
    return c.json(waitMs > 0 ? await pause(waitMs).then(() => act(c, { kind: "look" })) : room, 200);
  })
  .delete("/:code/players/:id", async (c) => c.json(await act(c, { kind: "remove", member: c.req.param("id") }), 200))
  .get("/:code/live", async (c) => {
    await act(c, { kind: "look", brief: true });
    if (!isUpgrade(c)) throw new Failure("bad_request", msg("This address is for a WebSocket."));
    const headers = { Upgrade: "websocket", Player: c.var.player! };
    const reply = await reachRoom(c.var.services, codeOf(c), (room) => room.fetch(c.req.url, { headers }));
    // The middleware cannot add its headers to the object's own response.
    return new Response(null, { status: 101, webSocket: (reply as { webSocket?: unknown }).webSocket } as ResponseInit);
  });
