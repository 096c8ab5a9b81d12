// What every referee owes a player, asked of each through the API.
import { describe, expect, test } from "vitest";
import { DAILY, sharedServer } from "../support/fixtures";
import { openRoom } from "../support/rooms";
import { recordOf } from "../support/server";

const server = sharedServer({ isolates: 2 });

const starting = (settings) => (player) => player.start(settings);

async function inRoom(player) {
  const room = await openRoom(server, {}, 0);
  await room.join("Ada", player);
  await room.start();
  return room.enter(player);
}

/** One that `decides` lets a game have a single history. */
const REFEREES = [
  { name: "signed", decides: false, open: starting({ game: "tiles" }) },
  { name: "D1", decides: true, open: starting(DAILY) },
  { name: "archive", decides: true, open: starting({ game: "tiles", day: "2026-05-01", archive: "resume" }) },
  { name: "room", decides: true, open: inRoom },
];

async function begun(open) {
  const player = server.player();
  const start = await open(player);
  return { player, start, game: await player.guess(start, "frogs") };
}
const resume = (player, { id, state }) => player.ok("POST", `/games/${id}/resume`, { state });

describe.each(REFEREES)("the $name referee", ({ open }) => {
  test("keeps a game, to be found by its id on another isolate or from its state", async () => {
    const { player, game } = await begun(open);
    await server.control();
    expect(await player.get(`/games/${game.id}`, { faults: { isolate: 1 } })).toEqual(game);
    expect(await resume(player, game)).toEqual(game);
    expect((await server.player().send("GET", `/games/${game.id}`)).code).toBe("not_found");
  });

  test("a refused guess costs nothing, and a finished game takes no more", async () => {
    const { player, game } = await begun(open);
    expect((await player.attempt(game, "zzzzz")).code).toBe("not_a_word");
    const end = await player.guess(game, await server.answerOf(game));
    expect(end).toMatchObject({ status: "won", score: 2 });
    expect((await player.attempt(end, "whips")).code).toBe("game_over");
    expect(await resume(player, end)).toEqual(end);
  });

  test("the same move again gets the same reply, however late", async () => {
    const { player, start, game } = await begun(open);
    await player.guess(game, "whips");
    expect(await player.guess(start, "frogs")).toEqual(game);
  });

  test("a forged state, another player's and another game's are refused", async () => {
    const { player, game } = await begun(open);
    const [header, payload, signature] = game.state.split(".");
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
    const forged = [
      [header, encode({ ...recordOf(game.state), ranked: !game.ranked }), signature].join("."),
      [encode({ alg: "none", typ: "JWT" }), payload, ""].join("."),
      (await begun(open)).game.state,
      (await player.start({ game: "tiles" })).state,
      "rubbish",
    ];
    for (const state of forged)
      expect(await player.attempt({ id: game.id, state }, "whips")).toMatchObject({ status: 403, code: "bad_state" });
    expect((await server.player().attempt(game, "whips")).code).toBe("bad_state");
  });
});

describe.each(REFEREES.filter(({ decides }) => decides))("the $name referee gives a game one history:", ({ open }) => {
  test("another move on an old state is stale, and that state opens the game as it stands", async () => {
    const { player, start, game } = await begun(open);
    const latest = await player.guess(game, "whips");
    expect(await resume(player, start)).toEqual(latest);
    expect(await player.attempt(start, "jumps")).toMatchObject({
      status: 409,
      code: "stale",
      body: { game: latest },
    });
  });

  test("of many tabs racing, one move counts and the rest are shown it", async () => {
    const { player, game } = await begun(open);
    const replies = await Promise.all(
      ["whips", "jumps", "vexed", "bulks"].map((word, index) =>
        player.attempt(game, word, { faults: { isolate: index % 2 } }),
      ),
    );
    const counted = replies.filter((reply) => reply.status === 200);
    expect(counted).toHaveLength(1);
    for (const { body } of replies) expect(body.error ? body.game : body).toEqual(counted[0].body);
  });

  test("the answer learnt by resigning cannot be played on an old state", async () => {
    const { player, start, game } = await begun(open);
    const lost = await player.resign(game);
    expect(await player.resign(game)).toEqual(lost);
    for (const old of [start, game])
      expect(await player.attempt(old, lost.answer)).toMatchObject({ code: "stale", body: { game: lost } });
    expect((await player.send("POST", `/games/${game.id}/resign`, { state: start.state })).code).toBe("stale");
  });
});
