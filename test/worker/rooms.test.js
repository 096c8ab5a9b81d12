import { createHash } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { ownServer, sharedServer } from "../support/fixtures";
import { FILLERS, winningLine } from "../support/player";
import { listen, openRoom } from "../support/rooms";
import { recordOf } from "../support/server";
import { range } from "../support/words";

const server = sharedServer();

const resume = (player, { id, state }) => player.ok("POST", `/games/${id}/resume`, { state });
const standings = ({ players }) => players.map(({ name, points, rank }) => `${rank}. ${name} ${points}`);

async function win(room, player, score, on = server) {
  const game = await room.enter(player);
  return player.play(game, winningLine(game, await on.answerOf(game), score));
}

async function listening(...request) {
  const live = await listen(server, ...request);
  onTestFinished(() => live.socket.terminate());
  return live;
}

/** Some replies as text, with each run of base 64 also decoded. */
function readable(...replies) {
  const text = JSON.stringify(replies);
  return [text, ...text.match(/[\w-]{16,}/g).map((run) => Buffer.from(run, "base64url").toString("latin1"))].join("\n");
}

describe("a race", () => {
  test("goes from the lobby to a podium and a rematch: fewer guesses earn more, and speed breaks ties", async () => {
    const room = await openRoom(server, { rounds: 2 }, 3);
    const [one, two, three] = room.players;
    expect(await room.look()).toMatchObject({
      phase: "lobby",
      round: 0,
      rounds: 2,
      endsAt: null,
      size: 3,
      isHost: true,
    });

    const { startsAt, endsAt, now } = await room.start();
    expect([startsAt - now, endsAt - startsAt]).toEqual([3000, 120_000]);
    const first = await win(room, two, 3);
    await room.wait(5);
    await win(room, one, 3);
    expect((await room.look()).phase).toBe("playing");
    await three.resign(await room.enter(three));
    const between = await room.look(one);
    expect(between).toMatchObject({ phase: "between", round: 1, answers: [first.turns[2].guess] });
    expect(standings(between)).toEqual(["1. Player 2 4", "2. Player 1 4", "3. Player 3 0"]);

    await room.start();
    expect((await room.look()).answers).toBeUndefined();
    await win(room, three, 1);
    await room.host.ok("POST", `${room.path}/end`);
    const over = await room.look();
    expect([over.phase, standings(over)[0], over.answers]).toEqual([
      "over",
      "1. Player 3 6",
      expect.not.arrayContaining(between.answers),
    ]);

    const rematch = await room.start();
    expect([rematch.round, ...standings(rematch)]).toEqual([1, "1. Player 1 0", "1. Player 2 0", "1. Player 3 0"]);
    expect((await three.get("/me")).stats[0].played).toBe(0);
    expect(await server.query("SELECT * FROM results")).toEqual([]);
  });

  test.each([{ game: "tiles" }, { game: "hangman", language: "de" }, { game: "quartet" }])(
    "%j: nobody is sent the answer, or a rival's letters, until the round ends",
    async (settings) => {
      const room = await openRoom(server, settings, 3);
      const [decoy, rival, watcher] = room.players;
      const sockets = [await listening(watcher, room.code), await listening(room.host, room.code)];
      await room.start();
      const moved = await rival.guess(await room.enter(rival), settings.game === "hangman" ? "q" : "vexed");
      const lost = await decoy.resign(await room.enter(decoy));
      const answers = await server.answersOf(lost);
      expect(await server.answersOf(moved)).toEqual(answers);

      const asked = ["review", "reviews", "route"].map((route) =>
        decoy.send("POST", `/games/${lost.id}/${route}`, { state: lost.state, turn: 1 }),
      );
      expect((await Promise.all(asked)).map(({ code }) => code)).toEqual(Array(3).fill("not_over"));
      await expect.poll(() => sockets.map((live) => live.latest().done)).toEqual([1, 1]);
      expect(sockets[0].latest().players[1].grid).toEqual(moved.grid);
      const own = [lost, await resume(decoy, lost), await decoy.get(`/games/${lost.id}`), await room.enter(decoy)];
      for (const game of own)
        expect([game.status, game.salt, game.words, game.answers]).toEqual(["lost", undefined, undefined, undefined]);
      const seen = readable(
        own,
        await room.look(decoy),
        await room.look(),
        // LOBBY can be an answer too.
        sockets.map(({ texts }) => texts.map((text) => text.replace('"phase":"lobby"', ""))),
      );
      for (const secret of [...answers, "vexed", recordOf(moved.state).player])
        expect(seen).not.toMatch(new RegExp(`[^a-z]${secret}\\\\?"(?!:)`));

      await room.host.ok("POST", `${room.path}/end`);
      const told = await resume(decoy, lost);
      expect(createHash("sha256").update(`${told.salt}:${told.answers}`).digest("hex")).toBe(lost.commitment);
      await expect.poll(() => sockets[0].latest().answers).toEqual(answers);
    },
  );

  test("an evil round gives the same guesses the same replies, and can be reviewed once it ends", async () => {
    const room = await openRoom(server, { evil: true });
    await room.start();
    const games = [];
    for (const player of room.players)
      games.push(await player.resign(await player.play(await room.enter(player), FILLERS.slice(0, 2))));
    expect([games[0].answer, games[0].turns]).toEqual([undefined, games[1].turns]);
    expect((await room.look()).answers).toEqual(games[1].answers);
    expect(
      (await room.players[0].send("POST", `/games/${games[0].id}/review`, { state: games[0].state, turn: 1 })).status,
    ).toBe(200);
  });

  test("the server's clock ends a round though no alarm has rung, and a move after that is stale", async () => {
    const room = await openRoom(server, { seconds: 60 });
    await room.start();
    const game = await room.players[0].guess(await room.enter(room.players[0]), "frogs");
    const answer = await server.answerOf(game);
    await room.wait(61);
    expect(await room.players[0].attempt(game, answer)).toMatchObject({
      code: "stale",
      body: { game: { status: "lost", timedOut: true, answer, turns: game.turns } },
    });
  });

  test("its alarm ends a round that nobody asks about", async () => {
    const room = await openRoom(server, { seconds: 60 }, 1);
    const live = await listening(room.players[0], room.code);
    const { endsAt } = await room.host.ok("POST", `${room.path}/start`);
    expect((await server.room(room.code, "inspect")).alarm).toBeLessThanOrEqual(endsAt);
    await room.wait(64);
    await server.room(room.code, "ring");
    await expect.poll(() => live.latest().phase).toBe("between");
  });

  test("it waits for a late joiner and for someone with a socket, but not for someone who has gone", async () => {
    const room = await openRoom(server, { seconds: 600 }, 3);
    const [quick, quiet] = room.players;
    await listening(quiet, room.code);
    await room.start();
    await win(room, quick, 2);
    await room.wait(100);
    const late = await room.join("Late");
    expect((await room.look()).players.map(({ isPresent }) => isPresent).slice(1)).toEqual([true, false, true]);
    await win(room, late, 4);
    expect((await room.look()).phase).toBe("playing");
    await win(room, quiet, 3);
    expect(standings(await room.look())).toEqual(["1. Player 1 5", "2. Player 2 4", "3. Late 3", "4. Player 3 0"]);
  });

  test.each(["evicted", "asleep", "lostReply"])("%s at every call: no move is lost or counted twice", async (fault) => {
    const room = await openRoom(server, { rounds: 3 });
    const [player, faults] = [room.players[0], { faults: { room: [fault, "ok"] } }];
    await room.host.ok("POST", `${room.path}/start`, undefined, faults);
    await room.wait(3);
    let game = await room.enter(player, faults);
    for (const guess of winningLine(game, await server.answerOf(game), 3))
      game = await player.guess(game, guess, faults);
    await room.host.ok("POST", `${room.path}/end`, undefined, faults);
    const after = await player.get(room.path, faults);
    expect([after.round, after.players[0].points, after.players[0].grid]).toEqual([1, 4, game.grid]);
  });

  test("a deploy, which drops every socket, ends no round under someone who was thinking", async () => {
    const room = await openRoom(server, { seconds: 600 });
    const [quick, slow] = room.players;
    await listening(slow, room.code);
    await room.start();
    const game = await room.enter(slow);
    await win(room, quick, 2);
    await room.wait(100);
    expect((await quick.get(room.path, { faults: { room: ["evicted"] } })).phase).toBe("playing");
    expect((await slow.guess(game, await server.answerOf(game))).status).toBe("won");
  });

  test("an evil race that nobody wins tells the word of someone who played", async () => {
    const room = await openRoom(server, { evil: true });
    await room.start();
    const game = await room.players[1].play(await room.enter(room.players[1]), FILLERS.slice(0, 3));
    const { answers } = await room.host.ok("POST", `${room.path}/end`);
    expect(answers).toEqual((await resume(room.players[1], game)).answers);
  });

  test("a start or an end that names the round it saw does nothing when it comes late", async () => {
    const room = await openRoom(server);
    const send = async (action) => {
      const { phase, round } = await room.host.ok("POST", `${room.path}/${action}`);
      return `${phase} ${round}`;
    };
    const told = [];
    for (const action of ["start?round=0", "start", "end?round=1", "start?round=0", "start?round=1", "end?round=1"])
      told.push(await send(action));
    expect(told).toEqual(["playing 1", "playing 1", "between 1", "between 1", "playing 2", "playing 2"]);
  });
});

describe("together", () => {
  const vote = (room, player, guess, rest) => player.send("POST", `${room.path}/votes`, { guess, ...rest });

  test("the commonest vote is played when all have voted, and the first of equals when time is up", async () => {
    const room = await openRoom(server, { together: true, evil: true }, 3);
    const [one, two, three] = room.players;
    const { shared: blank } = await room.start();
    expect((await vote(room, one, "zzzzz")).code).toBe("not_a_word");
    await vote(room, one, "mints");
    expect((await vote(room, two, " CARES ")).body.shared).toMatchObject({ yourVote: "cares", game: { turns: [] } });
    const { shared } = (await vote(room, three, "cares")).body;
    expect([shared.game.turns[0].guess, shared.votes, shared.remaining < blank.remaining]).toEqual(["cares", [], true]);
    expect((await vote(room, one, "mints", { round: 1, turn: 0 })).body.shared.votes).toEqual([]);

    await vote(room, two, "whips");
    await room.wait(1);
    await vote(room, one, "bulks");
    await room.wait(30);
    const game = await room.enter(three);
    expect(game.turns.map(({ guess }) => guess)).toEqual(["cares", "whips"]);
    expect((await three.attempt(game, "frogs")).code).toBe("forbidden");

    await room.wait(31);
    expect(await room.look()).toMatchObject({ phase: "between", shared: { game: { status: "lost" } } });
  });

  test("a classic word counts what fits too, and a win is everyone's", async () => {
    const room = await openRoom(server, { together: true, rounds: 1 });
    expect((await room.start()).shared.remaining).toBeGreaterThan(500);
    const answer = await server.answerOf(await room.enter(room.players[0]));
    for (const player of room.players) await vote(room, player, answer);
    const over = await room.look();
    expect([over.phase, over.answers, over.shared.remaining]).toEqual(["over", [answer], 1]);
    expect(standings(over)).toEqual(["1. Player 1 6", "1. Player 2 6"]);
  });
});

describe("who may do what", () => {
  test("a stranger learns nothing, not even that the room exists, and no other site can listen", async () => {
    const room = await openRoom(server);
    const stranger = await server.player().named("Eve");
    const ask = (code) =>
      Promise.all(
        [
          ["GET", `/rooms/${code}`],
          ["POST", `/rooms/${code}/start`],
          ["POST", "/games", { game: "tiles", room: code }],
        ].map(async (request) => (await stranger.send(...request)).body),
      );
    expect(await ask(room.code)).toEqual(await ask("BCDFGHJ"));
    expect(await server.room("BCDFGHJ", "inspect")).toEqual({ keys: 0, alarm: null });
    await expect(listen(server, stranger, room.code)).rejects.toThrow("404");
    await expect(listen(server, room.players[0], room.code, { origin: "http://other.test" })).rejects.toThrow("403");
  });

  test("codes cannot be tried quickly from one address", async () => {
    const limited = await ownServer({ limited: { PLAYER_LIMIT: 5 } });
    const codes = [];
    for (const _ of range(1, 12))
      codes.push((await limited.player().send("POST", "/rooms/BCDFGHJ/join", { name: "Eve" })).code);
    expect(new Set(codes)).toEqual(new Set(["not_found", "rate_limited"]));
  });

  test("a code is read as it is typed, names pass the usual checks, and namesakes are numbered", async () => {
    const room = await openRoom(server, {}, 0);
    const join = (code, name) => server.player().send("POST", `/rooms/${code}/join`, { name });
    await join(room.code.toLowerCase().replace(/.../, "$&-"), "Sam");
    expect((await join(room.code, "sam")).body.players.map(({ name }) => name)).toEqual(["Sam", "sam (2)"]);
    expect((await join(room.code, "<b>")).code).toBe("bad_name");
  });

  test("only the host removes, locks and ends; someone removed is cut off, and their word stays secret", async () => {
    const room = await openRoom(server);
    const [stays, goes] = room.players;
    const live = await listening(goes, room.code);
    const { players } = await room.start();
    const [game, remove] = [await room.enter(goes), ["DELETE", `${room.path}/players/${players[1].id}`]];
    const lost = await goes.resign(game);
    for (const request of [
      remove,
      ["POST", `${room.path}/end`],
      ["POST", `${room.path}/start`],
      ["PATCH", room.path, { isLocked: true }],
    ])
      expect((await stays.send(...request)).code).toBe("forbidden");

    await room.host.ok(...remove);
    expect([await live.closed, (await room.host.ok(...remove)).size]).toEqual([4000, 1]);
    expect((await goes.send("POST", `${room.path}/join`, { name: "Back" })).code).toBe("forbidden");
    expect((await resume(goes, lost)).answer).toBeUndefined();

    await room.host.ok("PATCH", room.path, { isLocked: true });
    expect((await server.player().send("POST", `${room.path}/join`, { name: "New" })).code).toBe("room_locked");
    expect((await stays.ok("POST", `${room.path}/join`, { name: "Renamed" })).players[0].name).toBe("Renamed");
  });

  test("while the host is away, the member who has been there longest may start a round", async () => {
    const room = await openRoom(server);
    await room.wait(60);
    const mayStart = async () => [
      (await room.look(room.players[0])).mayStart,
      (await room.look(room.players[1])).mayStart,
    ];
    expect(await mayStart()).toEqual([true, false]);
    expect((await room.players[0].ok("POST", `${room.path}/start`)).phase).toBe("playing");
    await room.look();
    expect(await mayStart()).toEqual([false, false]);
  });

  test("when that member leaves too, the next is told without asking", async () => {
    const room = await openRoom(server);
    await room.wait(60);
    const { now } = await room.look(room.players[0]);
    const live = await listening(room.players[1], room.code);
    expect((await server.room(room.code, "inspect")).alarm).toBeLessThan(now + 46_000);
    await room.wait(46);
    await server.room(room.code, "ring");
    await expect.poll(() => live.latest().mayStart).toBe(true);
  });

  test("it holds 100; the big screen is pushed every grid, and a phone a few", async () => {
    const room = await openRoom(server, {}, 100);
    expect((await server.player().send("POST", `${room.path}/join`, { name: "One more" })).code).toBe("room_full");
    const [screen, phone] = [await listening(room.host, room.code), await listening(room.players[50], room.code)];
    await room.start();
    await expect
      .poll(() => [screen, phone].map((live) => `${live.latest().phase} ${live.latest().players?.length}`))
      .toEqual(["playing 100", "playing 7"]);
    expect(phone.latest().players[3]).toMatchObject({ name: "Player 51", isYou: true });
  });

  test.each([
    [{ rounds: 21 }, '"rounds" must be from 1 to 20.'],
    [{ seconds: 0 }, '"seconds" must be from 1 to 900.'],
    [{ game: "quartet", evil: true }, "This game has no evil mode."],
  ])("%j is refused", async (settings, message) => {
    expect((await server.player().send("POST", "/rooms", { game: "tiles", ...settings })).body.error.message).toBe(
      message,
    );
  });

  test("an idle room has one alarm, which deletes it within a day", async () => {
    const room = await openRoom(server);
    const { now } = await room.look();
    expect(((await server.room(room.code, "inspect")).alarm - now) / 3_600_000).toBeCloseTo(12, 1);
    await room.wait(12 * 3600);
    await server.room(room.code, "ring");
    expect(await server.room(room.code, "inspect")).toEqual({ keys: 0, alarm: null });
    expect((await room.host.send("GET", room.path)).code).toBe("not_found");
  });
});

test("a vote is not played before the start, and one that is sent again counts once", async () => {
  const own = await ownServer();
  const room = await openRoom(own, { together: true }, 1);
  const again = { headers: { "idempotency-key": "a".repeat(32) } };
  const vote = () => room.players[0].ok("POST", `${room.path}/votes`, { guess: "frogs" }, again);
  const { startsAt } = await room.host.ok("POST", `${room.path}/start`);
  await own.control({ now: new Date(startsAt - 500).toISOString() });
  for (const { now, shared } of [await vote(), await vote()])
    expect([now >= startsAt, shared.game.turns.length]).toEqual([true, 1]);
});

describe("a room with the host's set", () => {
  async function lesson(settings) {
    const own = await ownServer();
    const teacher = own.player();
    const words = [{ word: "river", hint: "a river flows" }, { word: "ice cream" }];
    const set = await teacher.ok("POST", "/sets", { title: "Week 1", game: "tiles", words });
    const room = await openRoom(own, { set: set.code, ...settings }, 2, teacher);
    const table = async () => {
      await own.control();
      const { players } = await teacher.get(`/sets/${set.id}/results`);
      return players
        .map(({ name, inRoom, games }) => `${name} ${inRoom} ${games[0]?.status} ${games[0]?.guesses}`)
        .toSorted();
    };
    return { own, set, room, table };
  }

  test("plays its words in order with their hints, and never tells a player the set's code", async () => {
    const { own, set, room } = await lesson();
    const [pupil] = room.players;
    expect(await room.start()).toMatchObject({ rounds: 2, title: "Week 1", board: { hint: "a … flows" } });
    const won = await win(room, pupil, 2, own);
    await room.host.ok("POST", `${room.path}/end`);
    await room.start();
    await own.control();
    const phrase = await room.enter(pupil);
    expect(phrase).toMatchObject({ game: "hangman", pattern: "___ _____" });
    const seen = readable(
      won,
      phrase,
      await room.look(pupil),
      await pupil.get("/me/data"),
      await pupil.get("/me/pupils"),
    );
    for (const secret of [set.code, set.id, "cream"]) expect(seen).not.toContain(secret);
    expect((await pupil.send("POST", "/rooms", { game: "tiles", set: set.code })).code).toBe("forbidden");
  });

  test("its results reach the teacher though D1 was down, beside a pupil's own attempt, and lose a deleted name", async () => {
    const { own, set, room, table } = await lesson();
    const [both, guest] = room.players;
    await both.ok("POST", "/sets/join", { code: set.code, name: "Player 1" });
    await both.resign(await both.guess(await both.start({ game: "tiles", set: set.code, index: 0 }), "frogs"));
    await room.start();
    await win(room, both, 1, own);
    await guest.guess(await room.enter(guest), "rivar");

    await own.control({ roomD1: "down" });
    await room.host.ok("POST", `${room.path}/end`);
    expect(await table()).toEqual(["Player 1 undefined lost frogs"]);
    await own.control({ roomD1: "ok" });
    await own.room(room.code, "forget");
    await own.room(room.code, "ring");
    expect(await table()).toEqual([
      "Player 1 true won river",
      "Player 1 undefined lost frogs",
      "Player 2 true lost rivar",
    ]);

    await guest.ok("DELETE", "/me");
    expect((await table()).at(-1)).toBe("null true lost ");
  });

  describe("and a pupil's data", () => {
    /** A device on which `inSet` has missed at the set's first word, and `inRoom` at the room's. The round is still on. */
    async function device(inSet, inRoom) {
      const made = await lesson();
      const { own, set, room } = made;
      const pupil = own.player();
      for (const [place, name] of inSet.entries()) {
        await pupil.ok("POST", "/sets/join", { code: set.code, name, another: place > 0 });
        await pupil.guess(await pupil.start({ game: "tiles", set: set.code, index: 0 }), "frogs");
      }
      await room.join(inRoom, pupil);
      await room.start();
      await pupil.guess(await room.enter(pupil), "mints");
      const end = () => room.host.ok("POST", `${room.path}/end`).then(() => own.control());
      const listed = async () => (await pupil.get("/me/pupils")).pupils;
      return { ...made, pupil, end, listed };
    }
    const [ANN, BOB] = ["Ann undefined playing frogs", "Bob true lost mints"];
    const NAMELESS = ["null true lost ", "null undefined playing "];

    test("a room's pupil shares a device like any other, and has their own download and deletion", async () => {
      const { own, set, pupil, end, listed, table } = await device(["Ann"], "Bob");
      await end();
      expect(JSON.stringify(await pupil.get("/me/data"))).not.toMatch(/Ann|Bob|frogs|mints/);
      await pupil.ok("DELETE", "/me");
      expect(await table()).toEqual([ANN, BOB]);

      const pupils = await listed();
      expect(pupils).toMatchObject([
        { name: "Bob", code: null },
        { name: "Ann", code: set.code },
      ]);
      const path = `/me/pupils/${pupils[0].id}`;
      expect((await pupil.get(path)).games).toMatchObject([{ guesses: ["mints"], word: "river" }]);
      expect((await own.player().send("GET", path)).code).toBe("not_found");
      await pupil.ok("DELETE", path);
      await pupil.ok("DELETE", "/me");
      expect(await table()).toEqual([ANN, NAMELESS[0]]);
      expect((await own.player().get("/me/pupils")).pupils).toEqual([]);
    });

    test("none of it reads other devices' rows", async () => {
      const { own, pupil, end, listed } = await device(["Ann"], "Bob");
      await own.query(
        `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
         INSERT INTO pupils (set_id, player, name_key, name, id, joined_at, guest)
         SELECT 'another', i, 'a', 'A', i, 0, CASE i % 3 WHEN 0 THEN '' WHEN 1 THEN 'guest' || i END FROM n`,
      );
      await own.control();
      const filing = await end();
      await pupil.get("/me/data");
      await pupil.ok("DELETE", `/me/pupils/${(await listed())[0].id}`);
      await pupil.ok("DELETE", "/me");
      await own.player().get("/me/pupils");
      expect(filing.rowsRead + (await own.control()).rowsRead).toBeLessThan(600);
    });

    test("one whom the room numbered is still alone on their device", async () => {
      const { pupil, end, table } = await device(["Player 1"], "Player 1");
      await end();
      expect((await pupil.get("/me/data")).roomGames).toMatchObject([
        { name: "Player 1 (2)", index: 0, turns: [{ guess: "mints" }] },
      ]);
      await pupil.ok("DELETE", "/me");
      expect(await table()).toEqual(NAMELESS);
    });

    test.each([
      [["Ann"], NAMELESS],
      [
        ["Ann", "Ann"],
        ["Ann true lost mints", ANN, NAMELESS[1]],
      ],
    ])("the first of %j deletes their rows from rooms only if they must be theirs", async (names, rows) => {
      const { pupil, end, listed, table } = await device(names, "Ann");
      await end();
      await pupil.ok("DELETE", `/me/pupils/${(await listed()).at(-1).id}`);
      expect(await table()).toEqual(rows);
    });

    test("the second of two namesakes deletes both her rows, and none of the first's", async () => {
      const { pupil, end, listed, table } = await device(["Ann", "Ann"], "Ann");
      await end();
      const [inRoom, second] = await listed();
      for (const { id } of [second, inRoom]) await pupil.ok("DELETE", `/me/pupils/${id}`);
      expect(await table()).toEqual([ANN, ...NAMELESS]);
    });

    test("one who deletes it in mid-round leaves a nameless row, and then the room", async () => {
      const { own, room, pupil, end, table } = await device([], "Eve");
      await pupil.ok("DELETE", "/me");
      await end();
      expect(await table()).toEqual([NAMELESS[0]]);
      await room.start();
      await own.control();
      expect(readable(await room.look(), await own.room(room.code, "entries"))).not.toContain('"Eve"');
      expect((await room.look()).size).toBe(2);
    });

    test("on a shared device, a result outlasts a deletion or a new name in mid-round", async () => {
      const { room, pupil, end, listed, table } = await device(["Ann", "Cy"], "Bob");
      expect((await pupil.send("POST", `${room.path}/join`, { name: "Dan" })).code).toBe("not_over");
      await room.join("Bob", pupil);
      await pupil.ok("DELETE", "/me");
      await end();
      expect(await table()).toEqual([ANN, BOB, "Cy undefined playing frogs"]);
      expect((await listed()).map(({ name }) => name)).toEqual(["Bob", "Cy", "Ann"]);
    });
  });

  test("a new name on a device is a new row, and a word that has been shown is not filed again", async () => {
    const { own, set, room, table } = await lesson({ rounds: 1 });
    const [shared, idle] = room.players;
    const play = async (player) => {
      await room.start();
      await player.resign(await room.enter(player));
      await room.host.ok("POST", `${room.path}/end`);
    };
    await play(shared);
    await room.join("Ben", shared);
    await play(shared);
    await play(idle);
    expect(await table()).toEqual(["Ben true undefined undefined", "Player 1 true lost "]);

    await own.query(
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 400)
       INSERT INTO pupils (set_id, player, name_key, id, joined_at) SELECT ?, i, '', i, 0 FROM n`,
      set.id,
    );
    expect((await room.host.send("POST", "/rooms", { game: "tiles", set: set.code })).code).toBe("set_full");
  });

  test("played together it has one row, which outlasts half a day without D1", async () => {
    const { own, room, table } = await lesson({ together: true });
    await room.start();
    await own.control({ roomD1: "down" });
    for (const player of room.players) await player.ok("POST", `${room.path}/votes`, { guess: "river" });
    await room.wait(13 * 3600);
    await own.control({ roomD1: "ok" });
    await own.room(room.code, "ring");
    expect(await table()).toEqual([`${room.code} true won river`]);
  });
});
