import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer } from "../support/fixtures";
import { recordOf, TODAY } from "../support/server";
import { range } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const bearer = (key, more) => ({ headers: { authorization: `Bearer ${key}`, ...more } });

async function site(options) {
  const server = await ownServer({ bindings: { OPERATOR_KEY }, ...options });
  const request = (method, path, body) => server.player().send(method, `/operator${path}`, body, bearer(OPERATOR_KEY));
  const desk = (method, path, body) => server.player().ok(method, `/operator${path}`, body, bearer(OPERATOR_KEY));
  async function winner(name, score) {
    const player = await server.player().named(name);
    player.id = recordOf((await player.win(DAILY, score)).state).player;
    return player;
  }
  const entries = async (path = "/leaderboard") => (await server.player().get(path)).entries;
  const board = async (path) => (await entries(path)).map(({ name, rank }) => `${rank} ${name}`);
  return { server, request, desk, winner, entries, board };
}

describe("the desk's key", () => {
  test.each([
    [undefined, "not set"],
    ["short", "fewer than 16"],
  ])("set to %j, it refuses everyone", async (key, cause) => {
    const player = (await ownServer({ bindings: { OPERATOR_KEY: key } })).player();
    const { body } = await player.send("GET", "/operator/usage", undefined, bearer(key));
    expect(body.error).toEqual({ code: "desk_closed", message: expect.stringContaining(cause) });
  });

  test("ten wrong tries shut an address out for a quarter of an hour, and none is logged", async () => {
    const { server } = await site();
    const status = async (key, address = "192.0.2.1") =>
      (await server.player().send("GET", "/operator/reports", undefined, bearer(key, { "cf-connecting-ip": address })))
        .status;
    expect((await server.player().send("GET", "/operator/usage")).status).toBe(401);
    for (const number of range(1, 10)) expect(await status(`wrong ${number}`)).toBe(401);
    expect([await status("wrong"), await status(OPERATOR_KEY), await status(OPERATOR_KEY, "192.0.2.2")]).toEqual([
      429, 429, 200,
    ]);
    await server.control({ now: `${TODAY}T12:46:00Z` });
    expect(await status(OPERATOR_KEY)).toBe(200);
    expect(JSON.stringify([server.logs, await server.query("SELECT * FROM wrong_tries")])).not.toMatch(
      /wrong |key for|192\.0/,
    );
  });
});

describe("moderation", () => {
  test("reports are listed, most reported first, and hide nothing; no public reply has an id", async () => {
    const { server, desk, winner, entries, board } = await site();
    const [ada, rude] = [await winner("Ada", 2), await winner("Rude One", 3)];
    const [first, second] = await entries();
    expect(JSON.stringify([first, second, atob(second.ref.replace(/[-_]/g, "A"))])).not.toMatch(
      new RegExp(`${ada.id}|${rude.id}`),
    );
    await rude.ok("POST", "/reports", { ref: first.ref });
    for (const reporter of [ada, ada, server.player()]) await reporter.ok("POST", "/reports", { ref: second.ref });
    await rude.named("Nice One");

    const { reports, recentNames } = await desk("GET", "/reports");
    expect(reports).toMatchObject([
      { name: "Nice One", names: ["Rude One"], reports: 2 },
      { name: "Ada", reports: 1 },
    ]);
    expect([recentNames.map(({ name }) => name), await board()]).toEqual([
      ["Nice One", "Ada"],
      ["1 Ada", "2 Nice One"],
    ]);
    await desk("POST", "/reports/dismiss", { ref: reports[0].ref });
    await ada.ok("DELETE", "/me");
    expect(await desk("GET", "/reports")).toMatchObject({ reports: [], recentNames: [{ name: "Nice One" }] });
    expect((await rude.send("POST", "/reports", { ref: "rubbish" })).code).toBe("not_found");
  });

  test("a hidden name cannot come back, under any player or spelling, until it is undone", async () => {
    const { server, desk, winner, entries, board } = await site();
    const [rude] = [await winner("Rude One", 2), await winner("rude one", 3)];
    const { id } = await desk("POST", "/sanctions", { kind: "name", ref: (await entries())[0].ref });
    expect(await board()).toEqual([]);
    for (const player of [rude, server.player()])
      expect((await player.send("PUT", "/me", { name: "RUDE-ÓNE" })).code).toBe("bad_name");
    await desk("DELETE", `/sanctions/${id}`);
    expect([await board(), await desk("GET", "/sanctions")]).toEqual([["1 Rude One", "2 rude one"], { sanctions: [] }]);
  });

  test("a barred player stays off every public board, whatever they win or are called", async () => {
    const { desk, winner, entries, board } = await site();
    const rude = await winner("Rude", 2);
    const { id } = await desk("POST", "/sanctions", { kind: "bar", ref: (await entries())[0].ref });
    await (await rude.named("Reformed")).win({ game: "tiles", ranked: true });
    const boards = () => Promise.all(["/leaderboard", "/leaderboard?board=open", "/ladder"].map(board));
    expect(await boards()).toEqual([[], [], []]);
    await desk("DELETE", `/sanctions/${id}`);
    expect(await boards()).toEqual(Array(3).fill(["1 Reformed"]));
  });

  test.each(["/leaderboard", "/ladder"])(
    "voiding an entry on %s recounts the ranks, once however often it is sent",
    async (path) => {
      const { desk, winner, entries, board } = await site();
      for (const [name, score] of [
        ["Cheat", 1],
        ["Ada", 3],
      ])
        await (await winner(name, score)).win({ game: "tiles", ranked: true }, score);
      const request = { kind: "void", ref: (await entries(path))[0].ref };
      const { id } = await desk("POST", "/sanctions", request);
      await desk("POST", "/sanctions", request);
      expect(await board(path)).toEqual(["1 Ada"]);
      for (const _ of "12") await desk("DELETE", `/sanctions/${id}`);
      expect(await board(path)).toEqual(["1 Cheat", "2 Ada"]);
    },
  );

  test("a reported set can be closed, and its maker cannot reopen it", async () => {
    const { server, desk } = await site();
    const [maker, pupil] = [server.player(), server.player()];
    const { id, code } = await maker.ok("POST", "/sets", { title: "Bad", game: "tiles", words: [{ word: "crane" }] });
    await pupil.ok("POST", "/reports", { set: code });
    const [report] = (await desk("GET", "/reports")).reports;
    expect(report).toMatchObject({ kind: "set", title: "Bad", words: [{ word: "crane" }] });
    const sanction = await desk("POST", "/sanctions", { kind: "close", set: report.set });
    expect((await maker.send("PATCH", `/sets/${id}`, { closed: false })).code).toBe("set_closed");
    expect((await pupil.send("POST", "/sets/open", { code })).code).toBe("set_closed");
    await desk("DELETE", `/sanctions/${sanction.id}`);
    expect((await pupil.ok("POST", "/sets/join", { code, name: "Ana" })).title).toBe("Bad");
  });
});

test("usage counts players and games by day, game and language", async () => {
  const { server, desk, winner } = await site();
  const ada = await winner("Ada", 2);
  await winner("Bob", 3);
  await ada.win({ game: "hangman", language: "es", day: "2026-03-01" });
  await server.player().start(DAILY);
  await server.control();
  const { days, database } = await desk("GET", "/usage");
  expect(days.at(-1)).toEqual({
    day: TODAY,
    players: 2,
    games: 3,
    variants: [
      { game: "hangman", language: "es", players: 1, games: 1 },
      { game: "tiles", language: "en", players: 2, games: 2 },
    ],
  });
  expect(database.daysLeft).toBe(Math.floor((database.limit - database.bytes) / database.bytesPerDay));
});

test("a scheduled word is one day's answer on every isolate and in the archive, with its line only at the end", async () => {
  const [{ server, request, desk }, plain] = [await site({ isolates: 2 }), await ownServer()];
  const day = addDays(TODAY, 2);
  const elsewhere = { faults: { isolate: 1 } };
  await server.player().start(DAILY, elsewhere);
  expect((await request("PUT", "/schedule", { game: "tiles", day: addDays(TODAY, 1), word: "party" })).code).toBe(
    "live_day",
  );
  expect((await request("PUT", "/schedule", { game: "quartet", day, word: "party" })).code).toBe("bad_request");
  const phrase = await request("PUT", "/schedule", { game: "tiles", day, word: "ice cream" });
  expect(phrase.body.error.message).toContain("no space");
  await desk("PUT", "/schedule", { game: "hangman", day, word: "party" });
  await desk("DELETE", `/schedule?game=hangman&day=${day}`);
  expect(
    (await desk("PUT", "/schedule", { game: "tiles", day, word: " Zorbl ", line: "Happy birthday" })).words,
  ).toEqual([{ game: "tiles", language: "en", day, word: "zorbl", line: "Happy birthday" }]);

  for (const now of [`${day}T12:00:00Z`, "2027-06-01T12:00:00Z"]) {
    for (const each of [server, plain]) await each.control({ now });
    const player = server.player();
    const start = await player.start({ game: "tiles", day }, elsewhere);
    expect(JSON.stringify([start, recordOf(start.state)])).not.toMatch(/zorbl|birthday/);
    const end = await player.guess(start, "zorbl");
    expect(end).toMatchObject({ status: "won", line: "Happy birthday" });
    expect((await player.ok("POST", `/games/${end.id}/review`, { state: end.state, turn: 1 })).after).toBe(1);
  }
  for (const other of [
    { game: "hangman", day },
    { game: "tiles", day: addDays(day, 1) },
  ])
    expect((await server.player().win(other)).answer).toBe((await plain.player().win(other)).answer);
  expect((await request("DELETE", `/schedule?game=tiles&day=${day}`)).code).toBe("live_day");
});
