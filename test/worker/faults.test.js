import { describe, expect, test } from "vitest";
import { DAILY, ownFolder, ownServer, sharedServer } from "../support/fixtures";
import { winningLine } from "../support/player";
import { TODAY } from "../support/server";
import { range } from "../support/words";

const server = sharedServer({ isolates: 2 });
const DOWN = { faults: { kv: "down", d1: ["down"] } };
const guessesIn = (game) => game.turns.map((turn) => turn.guess);

async function begun(settings = DAILY, on = server) {
  const player = on.player();
  const start = await player.start(settings);
  return { player, start, game: await player.guess(start, "frogs"), answer: await on.answerOf(start) };
}

describe("KV", () => {
  test.each(["stale", "miss", "quota", "down"])("%s: moves count, and a ranked game resumes whole", async (kv) => {
    const { player, game } = await begun();
    const next = await player.guess(game, "whips", { faults: { kv } });
    await server.control();
    expect(await player.get(`/games/${game.id}`, { faults: { kv } })).toEqual(next);
  });

  test("down: an unranked game is unavailable by id, not reported missing", async () => {
    const { player, game } = await begun({ game: "tiles" });
    expect(
      (await player.send("GET", `/games/${game.id}`, undefined, { faults: { kv: "down", isolate: 1 } })).code,
    ).toBe("unavailable");
  });

  test.each(["stale", "miss", "down"])(
    "%s: the isolate that saved an unranked game still resumes it whole",
    async (kv) => {
      const { player, game } = await begun({ game: "tiles" });
      expect(await player.get(`/games/${game.id}`, { faults: { kv } })).toEqual(game);
    },
  );

  test("a record is verified when it comes out, and expires if left", async () => {
    const { player, game } = await begun({ game: "tiles" });
    await server.control();
    expect((await server.kv.list({ prefix: game.id })).keys[0].expiration).toBeGreaterThan(
      Date.now() / 1000 + 13 * 86_400,
    );
    await server.kv.put(game.id, game.state.replace(/\.[^.]+$/, ".forged"));
    expect((await player.send("GET", `/games/${game.id}`, undefined, { faults: { isolate: 1 } })).code).toBe(
      "not_found",
    );
  });

  test("an old request sent again does not take KV back", async () => {
    const { player, start, game } = await begun({ game: "tiles" });
    const latest = await player.guess(game, "whips");
    await player.guess(start, "frogs");
    await server.control();
    expect(await server.kv.get(game.id)).toBe(latest.state);
  });

  test.each([1, 2])(
    "at one write a second, it comes to hold the end of a burst through %i isolates",
    async (isolates) => {
      await server.control({ oneWriteASecond: true });
      const player = server.player();
      let game = await player.start({ game: "hangman", length: 14, limit: 25 });
      for (const [index, letter] of [..."zqxjkvw"].entries())
        game = await player.guess(game, letter, { faults: { isolate: index % isolates } });
      await server.control();
      await server.control({ oneWriteASecond: false });
      expect(await server.kv.get(game.id)).toBe(game.state);
    },
  );
});

describe("D1", () => {
  test.each(["down", "overloaded"])(
    "%s: a ranked move is unavailable, is not retried and shows nothing",
    async (fault) => {
      const { player, game, answer } = await begun();
      const reply = await player.attempt(game, answer, { faults: { d1: [fault] } });
      expect([reply.status, reply.code, Object.keys(reply.body), reply.used.d1Calls]).toEqual([
        503,
        "unavailable",
        ["error"],
        1,
      ]);
      expect(reply.headers.get("retry-after")).toBe("2");
      await server.control();
      expect(await server.kv.get(game.id)).toBeNull();
      expect(await player.get(`/games/${game.id}`)).toEqual(game);
    },
  );

  test("down: a finished ranked game still opens, from the one copy that it left in KV", async () => {
    await server.control();
    const player = server.player();
    const end = await player.win(DAILY, 4);
    expect((await server.control()).kvWrites).toBe(1);
    const faults = { d1: ["down"] };
    expect(await player.get(`/games/${end.id}`, { faults })).toEqual(end);
    expect(await player.ok("POST", `/games/${end.id}/resume`, { state: end.state }, { faults })).toEqual(end);

    await server.player(player.cookie).ok("DELETE", "/me");
    expect((await player.send("GET", `/games/${end.id}`)).code).toBe("not_found");
  });

  test.each([[["passing", "ok"]], [["lostReply", "ok"]], [["lostReply", "down"]], [["lostReply"]]])(
    "%j on the winning move: it is on the board once",
    async (d1) => {
      const own = await ownServer();
      const { player, game, answer } = await begun(DAILY, own);
      const first = await player.attempt(game, answer, { faults: { d1 } });
      expect(first.status).toBe(d1.at(-1) === "ok" ? 200 : 503);
      expect((await player.guess(game, answer)).status).toBe("won");
      expect((await player.get("/leaderboard")).spread).toEqual([{ score: 2, players: 1 }]);
    },
  );

  test("a move that committed unseen still counts against a different one", async () => {
    const { player, game } = await begun();
    await player.attempt(game, "whips", { faults: { d1: ["lostReply", "down"] } });
    const { code, body } = await player.attempt(game, "jumps");
    expect([code, guessesIn(body.game)]).toEqual(["stale", ["frogs", "whips"]]);
  });

  test("a ranked move makes one round trip, and a six-guess game writes 15 rows at most", async () => {
    const player = await server.player().named("Ada");
    await server.control();
    let game = await player.start(DAILY);
    for (const guess of winningLine(game, await server.answerOf(game), 6)) {
      const reply = await player.attempt(game, guess);
      expect(reply.used.d1Calls).toBe(1);
      game = reply.body;
    }
    expect((await server.control()).rowsWritten).toBeLessThanOrEqual(15);
  });
});

describe("unranked play", () => {
  test.each([{ game: "tiles" }, { game: "tiles", day: "2026-05-01" }])(
    "%j goes on while storage is down",
    async (settings) => {
      const player = server.player();
      const game = await player.start(settings, DOWN);
      expect((await player.guess(game, await server.answerOf(game), DOWN)).status).toBe("won");
      expect((await player.send("GET", "/health", undefined, DOWN)).status).toBe(503);
    },
  );

  test.each([
    [{ game: "tiles" }, undefined],
    [{ game: "tiles", day: "2026-05-01" }, true],
  ])("%j ends though storage hangs", async (settings, unsaved) => {
    const { player, game, answer } = await begun(settings);
    await server.control({ holding: true, speed: 100 });
    const end = await player.guess(game, answer, { faults: { kv: "held", d1: ["held"] } });
    expect([end.status, end.unsaved]).toEqual(["won", unsaved]);
    await server.control({ holding: false, speed: 1 });
  });
});

describe("isolates and keys", () => {
  test("several starting together on an empty database agree on one key", async () => {
    const own = await ownServer({ secret: null, isolates: 4 });
    const players = range(0, 7).map(() => own.player());
    const games = await Promise.all(
      players.map((player, index) => player.start(DAILY, { faults: { isolate: index % 4 } })),
    );
    const answer = await own.answerOf(games[0]);
    const ends = await Promise.all(
      players.map((player, index) => player.guess(games[index], answer, { faults: { isolate: (index + 1) % 4 } })),
    );
    expect(ends.map((end) => end.status)).toEqual(Array(8).fill("won"));
  });

  test("a first start survives losing the reply to its migration and to its key", async () => {
    const own = await ownServer({ secret: null });
    const game = await own
      .player()
      .start(DAILY, { faults: { d1: ["ok", "lostReply", "ok", "ok", "lostReply", "ok"] } });
    expect(game.day).toBe(TODAY);
  });

  test("a cold isolate needs D1 once without GAME_SECRET, and not at all with it", async () => {
    const [generated, configured] = [await ownServer({ secret: null }), await ownServer()];
    expect((await generated.player().send("POST", "/games", { game: "tiles" }, DOWN)).code).toBe("unavailable");
    expect((await generated.player().send("POST", "/games", { game: "tiles" })).status).toBe(200);
    expect((await configured.player().send("POST", "/games", { game: "tiles" }, DOWN)).status).toBe(200);
    expect((await configured.player().win(DAILY)).status).toBe("won");
  });

  test("with GAME_SECRET, a cold isolate does not wait for a D1 that hangs", async () => {
    const own = await ownServer();
    expect((await own.player().start({ game: "tiles" }, { faults: { d1: ["held"] } })).status).toBe("playing");
  });

  test("a game outlives a restart and a copy of its key into GAME_SECRET; once it is only there, a different key is a clear error", async () => {
    const data = ownFolder();
    const first = await ownServer({ secret: null, data });
    const { player, game, answer } = await begun(DAILY, first);
    const [{ secret }] = await first.query("SELECT secret FROM game_key");
    await first.query("UPDATE game_key SET secret = NULL");
    await first.stop();

    const wrong = await ownServer({ secret: "another key", data });
    for (const options of [DOWN, {}]) {
      const { status, headers } = await wrong.player(player.cookie).send("POST", "/games", { game: "tiles" }, options);
      expect([status, headers.get("set-cookie")]).toEqual([503, null]);
    }
    expect((await wrong.player().send("POST", "/games", { game: "tiles" })).body.error.message).toContain(
      "GAME_SECRET differs",
    );
    await wrong.stop();

    const copied = await ownServer({ secret: `${secret}\n`, data });
    expect((await copied.player(player.cookie).guess(game, answer)).status).toBe("won");
  });

  test("removing GAME_SECRET is a clear error too", async () => {
    const data = ownFolder();
    const first = await ownServer({ data });
    await first.player().get("/health");
    await first.stop();
    const { body } = await (await ownServer({ secret: null, data })).player().send("GET", "/health");
    expect(body.error.message).toContain("GAME_SECRET is not set");
  });
});
