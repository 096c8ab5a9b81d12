import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer } from "../support/fixtures";
import { winningLine } from "../support/player";
import { recordOf, TODAY } from "../support/server";
import { range } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const day = (offset) => addDays(TODAY, offset);

// At the tests' noon, yesterday has ended everywhere and tomorrow has begun in the east.
const WORDS = ["Hobbit", "shire", "Frodo", "mordor", "Samwise", "Tom Bombadil"].map((word, index) => ({
  word,
  hint: `hint ${index}`,
  line: `line ${index}`,
}));

async function daily(settings) {
  const server = await ownServer({ bindings: { OPERATOR_KEY } });
  const maker = server.player();
  const made = { title: "Middle-earth", game: "tiles", firstDay: day(-2), words: WORDS, ...settings };
  const { id, code } = await maker.ok("POST", "/sets", made);
  const on = (offset) => ({ game: "tiles", set: code, day: day(offset) });
  const calendar = (query = "") => maker.get(`/sets/${id}/calendar${query}`);
  return {
    server,
    maker,
    id,
    code,
    on,
    calendar,
    order: async () => (await maker.get(`/sets/${id}`)).words.map(({ word }) => word),
    change: (body, options) => maker.send("PATCH", `/sets/${id}/calendar`, body, options),
    moveTo: (offset) => server.control({ now: `${day(offset)}T12:30:00Z` }),
    board: (player, offset = 0) => player.get(`/leaderboard?set=${code}&day=${day(offset)}`),
    stats: (player, offset) => player.get(`/me/dailies/${code}?day=${day(offset)}`),
    desk: (method, path, body) =>
      server.player().ok(method, `/operator${path}`, body, { headers: { authorization: `Bearer ${OPERATOR_KEY}` } }),
  };
}

describe("a player", () => {
  test("is told whether the daily is theirs, and which game a day's board is of", async () => {
    const { server, maker, code, board, moveTo } = await daily();
    const isMaker = async (player) => (await player.ok("POST", "/sets/open", { code })).isMaker;
    expect([await isMaker(maker), await isMaker(server.player())]).toEqual([true, false]);
    await moveTo(3);
    expect([(await board(maker, 2)).game, (await board(maker, 3)).game]).toEqual(["tiles", "hangman"]);
  });

  test("has one attempt a day with no joining, and the line at its end", async () => {
    const { server, code, on } = await daily({ accent: " #AA3300" });
    const ada = server.player();
    expect(await ada.ok("POST", "/sets/open", { code })).toMatchObject({
      title: "Middle-earth",
      accent: "#aa3300",
      firstDay: day(-2),
      lastDay: day(3),
    });
    const start = await ada.start(on(0));
    expect(start).toMatchObject({ set: code, day: TODAY, number: 3, ranked: true, hint: "hint 2", length: 5 });
    const going = await ada.guess(start, "zzzzz");
    expect(JSON.stringify([going, recordOf(going.state)])).not.toMatch(/frodo|line 2/i);
    expect(await ada.guess(going, "frodo")).toMatchObject({ status: "won", spelling: "Frodo", line: "line 2" });
    expect(await ada.start(on(0))).toMatchObject({ id: start.id, status: "won", score: 2 });
    expect((await ada.attempt(start, "frodo")).code).toBe("stale");
  });

  test("is on that daily's board alone, where its maker's win is not", async () => {
    const { server, maker, on, board, calendar } = await daily();
    const [ada, ben, nameless, loser] = range(1, 4).map(() => server.player());
    await Promise.all([ada.named("Ada"), ben.named("Ben"), maker.named("Maker")]);
    for (const [player, score] of [
      [ada, 2],
      [ben, 2],
      [nameless, 3],
      [maker, 1],
    ])
      await player.win(on(0), score);
    await loser.resign(await loser.guess(await loser.start(on(0)), "cares"));

    const { entries, ...counts } = await board(nameless);
    expect(entries.map(({ name, rank }) => `${rank} ${name}`).toSorted()).toEqual(["1 Ada", "1 Ben"]);
    expect(counts).toMatchObject({ you: { rank: 3, of: 3 }, players: 4, betterThan: 33, finished: true });
    expect(await board(loser)).toMatchObject({ you: null, betterThan: 0, finished: true });
    expect((await calendar()).days[2]).toMatchObject({ day: TODAY, word: "frodo", played: 4, won: 3 });

    expect((await ada.get("/leaderboard")).players).toBe(0);
    expect((await ada.get("/me")).stats.map(({ played }) => played)).not.toContain(1);
    expect(await ada.start(DAILY)).toMatchObject({ status: "playing", turns: [] });
    for (const player of [ada, loser]) await player.ok("DELETE", "/me");
    expect((await calendar()).days[2]).toMatchObject({ played: 2, won: 2 });
  });

  test("is not ranked above its maker's loss", async () => {
    const { server, maker, on, board } = await daily();
    const ada = server.player();
    await ada.win(on(0), 2);
    await maker.resign(await maker.guess(await maker.start(on(0)), "cares"));
    expect(await board(ada)).toMatchObject({ players: 1, betterThan: null });
  });

  test("gets a corrected hint in a game that has begun", async () => {
    const { server, on, change } = await daily();
    const ada = server.player();
    const begun = await ada.guess(await ada.start(on(0)), "cares");
    await change({ index: 2, hint: "a hobbit" });
    expect((await ada.get(`/games/${begun.id}`)).hint).toBe("a hobbit");
    expect((await ada.guess(begun, "slate")).hint).toBe("a hobbit");
  });

  test("keeps a streak through days with no word, and loses it by missing a puzzle", async () => {
    const words = ["crane", "sunflowers", "slate"].map((word) => ({ word }));
    const { server, maker, id, on, moveTo, stats, calendar } = await daily({ firstDay: TODAY, words });
    const [ada, ben] = [server.player(), server.player()];
    for (const offset of [0, 1, 2]) {
      await moveTo(offset);
      await ada.win(on(offset), 2);
      if (offset < 2) await ben.win(on(offset), 2);
    }
    expect((await stats(ben, 2)).streak).toBe(2);
    await moveTo(5);
    expect((await ada.send("POST", "/games", on(5))).body.error.message).toContain("no puzzle");
    // The long word was played as Hangman, so it has no bar.
    expect(await stats(ada, 5)).toMatchObject({ played: 3, won: 3, streak: 3, distribution: [0, 0, 2, 0, 0, 0, 0] });
    expect(await stats(ben, 5)).toMatchObject({ streak: 0, bestStreak: 2 });

    await maker.ok("POST", `/sets/${id}/words`, { words: [{ word: "again" }, { word: "later" }], today: day(5) });
    expect((await calendar()).days.map((entry) => entry.day)).toEqual([0, 1, 2, 5, 6].map(day));
    expect(await ada.win(on(5), 1)).toMatchObject({ number: 4 });
    expect((await stats(ada, 5)).streak).toBe(4);
    await ada.resign(await ada.guess(await ada.start(on(6)), "cares"));
    expect(await stats(ada, 6)).toMatchObject({ played: 5, streak: 0, bestStreak: 4 });
  });

  test("plays past days unranked, and finds the daily again among those they have played", async () => {
    const { server, code, on, board, stats, moveTo } = await daily();
    const ada = await server.player().named("Ada");
    expect((await ada.get("/me/dailies")).dailies).toEqual([]);
    expect(await ada.win(on(-1), 3)).toMatchObject({ ranked: false, number: 2, line: "line 1" });
    expect(await board(ada, -1)).toMatchObject({ entries: [], finished: true });
    expect((await stats(ada, 0)).played).toBe(0);
    expect((await ada.get("/me/dailies")).dailies).toMatchObject([{ code, title: "Middle-earth", status: "new" }]);

    const begun = await ada.guess(await ada.start(on(0)), "cares");
    expect((await ada.get("/me/dailies")).dailies).toMatchObject([{ status: "playing" }]);
    const { days } = await ada.get(`/me/archive?set=${code}&month=2026-12`);
    expect(days.map(({ number, status }) => `${number} ${status}`)).toEqual(["1 new", "2 won", "3 playing", "4 new"]);
    await moveTo(4);
    expect(await ada.start(on(0))).toMatchObject({ id: begun.id, ranked: true });
    expect((await ada.get("/me/dailies")).dailies).toMatchObject([{ status: null }]);
    expect((await ada.get("/me/data")).games).toMatchObject([{ turns: [{ guess: "cares" }] }]);
  });
});

describe("a word whose day has not come", () => {
  test("is given by no call, to a player, a room or the desk", async () => {
    const { server, maker, id, code, on, desk } = await daily();
    const ada = server.player();
    await ada.ok("POST", "/reports", { set: code });
    const refusals = [
      ["future_day", ada, "POST", "/games", on(2)],
      ["future_day", ada, "GET", `/leaderboard?set=${code}&day=${day(2)}`],
      ["not_found", ada, "POST", "/games", on(-3)],
      ["bad_request", ada, "POST", "/sets/join", { code, name: "Ada" }],
      ["bad_request", ada, "POST", "/games", { game: "tiles", set: code, index: 4 }],
      ["bad_request", ada, "POST", "/games", { ...on(0), index: 4 }],
      ["bad_request", ada, "POST", "/games", { ...on(0), practice: true }],
      ["bad_request", maker, "POST", "/rooms", { game: "tiles", set: code }],
      ["not_found", ada, "GET", `/sets/${id}`],
      ["not_found", ada, "GET", `/sets/${id}/calendar`],
      ["not_found", ada, "PATCH", `/sets/${id}/calendar`, { index: 5, to: 4 }],
      ["not_found", ada, "GET", `/sets/${id}/words`],
      ["not_found", ada, "POST", `/sets/${id}/words`, { words: WORDS }],
    ];
    const replies = [];
    for (const [, player, ...request] of refusals) replies.push(await player.send(...request));
    expect(replies.map((reply) => reply.code)).toEqual(refusals.map(([refusal]) => refusal));

    const [report] = (await desk("GET", "/reports")).reports;
    expect(report).toMatchObject({ wordCount: 4, words: range(0, 3).map((index) => ({ line: `line ${index}` })) });
    const told = [
      replies.map(({ body }) => body),
      report,
      await desk("GET", `/reports/sets/${id}`),
      await ada.ok("POST", "/sets/open", { code }),
      await ada.get(`/me/archive?set=${code}&month=2026-12`),
      await ada.get("/me/data"),
    ];
    expect(JSON.stringify(told)).not.toMatch(/samwise|bombadil|(hint|line) [45]/i);
  });

  test("can be changed, moved or removed, unlike one that is live anywhere", async () => {
    const words = [...WORDS, { word: "ring" }, { word: "elves" }];
    const { server, on, change, order, calendar, moveTo } = await daily({ words });
    expect((await calendar()).days.map(({ isFixed }) => isFixed).lastIndexOf(true)).toBe(3);
    for (const fixed of [
      { index: 3, word: "other" },
      { index: 4, to: 3 },
      { index: 0, to: 5 },
      { index: 3, remove: true },
      { firstDay: day(9) },
    ])
      expect((await change(fixed)).code).toBe("live_day");
    expect((await change({ index: 4, word: "x_y" })).code).toBe("bad_list");

    await change({ index: 7, to: 4 });
    await change({ index: 5, to: 6, word: "Gandalf", line: "" });
    expect((await change({ index: 5, remove: true })).body).toMatchObject({ size: 7, lastDay: day(4) });
    expect((await order()).slice(3)).toEqual(["mordor", "elves", "gandalf", "ring"]);
    await change({ index: 2, hint: "a hobbit" });
    expect((await server.player().start(on(0))).hint).toBe("a hobbit");
    await moveTo(3);
    const won = await server.player().win(on(3), 1);
    expect([won.game, won.spelling, won.hint, won.line]).toEqual(["tiles", "Gandalf", "hint 4", undefined]);
  });
});

describe("a maker", () => {
  test("changes nothing twice by a repeat, and nothing from a device that is behind", async () => {
    const { maker, id, change, order, calendar } = await daily({ firstDay: day(5) });
    const again = (key) => ({ headers: { "idempotency-key": key.repeat(32) } });
    const { revision } = await calendar();
    for (const _ of [1, 2]) expect((await change({ revision, index: 0, to: 2 }, again("a"))).status).toBe(200);
    expect((await change({ revision, index: 0, remove: true })).code).toBe("stale");
    for (const _ of [1, 2]) await maker.ok("POST", `/sets/${id}/words`, { words: [{ word: "ring" }] }, again("b"));
    expect(await order()).toEqual(["shire", "frodo", "hobbit", "mordor", "samwise", "tom bombadil", "ring"]);
    expect((await maker.send("POST", `/sets/${id}/words`, { words: [{ word: "ring" }], revision })).code).toBe("stale");
    await change({ firstDay: "2027-02-27", title: "Arda", accent: "#001122" });
    expect(await calendar()).toMatchObject({
      title: "Arda",
      accent: "#001122",
      month: "2027-02",
      lastDay: "2027-03-05",
    });
  });

  test("adds 200 words at a time, up to 1,000", async () => {
    const list = (count) => range(1, count).map((number) => ({ word: "word", hint: `${"é".repeat(130)} ${number}` }));
    const { maker, id } = await daily({ words: list(200) });
    const add = (count) => maker.send("POST", `/sets/${id}/words`, { words: list(count) });
    expect((await add(201)).body.error.message).toContain("200");
    for (const count of [200, 200, 200, 199]) await add(count);
    expect((await add(2)).body.error.message).toContain("space for 1 more");
    expect((await add(1)).body).toMatchObject({ size: 1000, lastDay: day(997) });
  });

  test("is told what is wrong with a first day, a game, a colour or a line", async () => {
    const { maker } = await daily();
    for (const [settings, cause] of [
      [{ firstDay: "2025-12-31" }, "first day must be"],
      [{ firstDay: day(367) }, "first day must be"],
      [{ game: "spell" }, "cannot be a daily"],
      [{ accent: "red;}" }, "must be a colour"],
      [{ words: [{ word: "ring", line: "x".repeat(141) }] }, "140 characters"],
    ]) {
      const set = { title: "Ours", game: "tiles", firstDay: TODAY, words: WORDS, ...settings };
      expect((await maker.send("POST", "/sets", set)).body.error.message).toContain(cause);
    }
  });

  test("closes it to new games, as the desk does to all, and deletes its words", async () => {
    const { server, maker, id, code, on, change, desk } = await daily();
    const [ada, ben] = [server.player(), server.player()];
    const begun = await ada.guess(await ada.start(on(0)), "cares");
    await change({ closed: true });
    for (const offset of [0, -1]) expect((await ben.send("POST", "/games", on(offset))).code).toBe("set_closed");
    expect(await ada.play(await ada.start(on(0)), winningLine(begun, "frodo", 1))).toMatchObject({ status: "won" });

    await desk("POST", "/sanctions", { kind: "close", set: id });
    expect((await change({ closed: false })).code).toBe("set_closed");
    expect((await ada.send("GET", `/leaderboard?set=${code}`)).body.error).toEqual({
      code: "set_closed",
      message: "This daily has been closed by the site's operator.",
    });
    expect((await ada.get("/me/dailies")).dailies).toEqual([]);
    await maker.ok("DELETE", `/sets/${id}`);
    expect(await server.query("SELECT * FROM set_words")).toEqual([]);
    expect((await ada.send("POST", "/games", on(0))).code).toBe("not_found");
  });
});
