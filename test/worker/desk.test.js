import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer, serverFromV2, V2 } from "../support/fixtures";
import { winningLine } from "../support/player";
import { recordOf, TODAY } from "../support/server";
import { range } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const bearer = (key, more) => ({ headers: { authorization: `Bearer ${key}`, ...more } });

const FREE = { game: "tiles", ranked: true };
const OPEN = "/leaderboard?board=open";

const site = async (options) => deskAt(await ownServer({ bindings: { OPERATOR_KEY }, ...options }));

function deskAt(server) {
  const request = (method, path, body) => server.player().send(method, `/operator${path}`, body, bearer(OPERATOR_KEY));
  const desk = (method, path, body) => server.player().ok(method, `/operator${path}`, body, bearer(OPERATOR_KEY));
  async function winner(name, score) {
    const player = await server.player().named(name);
    player.id = recordOf((await player.win(DAILY, score)).state).player;
    return player;
  }
  const entries = async (path = "/leaderboard") => (await server.player().get(path)).entries;
  const board = async (path) => (await entries(path)).map(({ name, rank }) => `${rank} ${name}`);
  const impose = async (kind, path) =>
    (await desk("POST", "/sanctions", { kind, ref: (await entries(path))[0].ref })).id;
  const undo = (id) => desk("DELETE", `/sanctions/${id}`);
  return { server, request, desk, winner, entries, board, impose, undo };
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
    const status = async (key, address = "2001:db8::1") =>
      (await server.player().send("GET", "/operator/reports", undefined, bearer(key, { "cf-connecting-ip": address })))
        .status;
    expect((await server.player().send("GET", "/operator/usage")).status).toBe(401);
    for (const number of range(1, 10)) expect(await status(`wrong ${number}`, `2001:db8::${number}`)).toBe(401);
    expect([await status("wrong"), await status(OPERATOR_KEY), await status(OPERATOR_KEY, "2001:db8:0:1::1")]).toEqual([
      429, 429, 200,
    ]);
    await server.control({ now: `${TODAY}T12:46:00Z` });
    expect(await status(OPERATOR_KEY)).toBe(200);
    expect(JSON.stringify([server.logs, await server.query("SELECT * FROM wrong_tries")])).not.toMatch(
      /wrong |key for|2001:/,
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
    const [brief] = (await desk("GET", "/reports?brief=true")).reports;
    expect([brief.wordCount, brief.words, await desk("GET", `/reports/sets/${id}`)]).toEqual([
      1,
      undefined,
      { words: report.words },
    ]);
    const sanction = await desk("POST", "/sanctions", { kind: "close", set: report.set });
    expect((await maker.send("PATCH", `/sets/${id}`, { closed: false })).code).toBe("set_closed");
    expect((await pupil.send("POST", "/sets/open", { code })).code).toBe("set_closed");
    await desk("DELETE", `/sanctions/${sanction.id}`);
    expect((await pupil.ok("POST", "/sets/join", { code, name: "Ana" })).title).toBe("Bad");
  });
});

describe("an Undo restores all that was undone, and no more", () => {
  test("the best score comes back though later wins took its place, in whichever order two voids are undone", async () => {
    const { server, entries, impose, undo } = await site();
    const ada = await server.player().named("Ada");
    const scores = async () => [(await entries(OPEN)).map(({ score }) => score), (await ada.get(OPEN)).spread];
    const only = (score) => [[score], [{ score, players: 1 }]];
    await ada.win(FREE, 2);
    const best = await impose("void", OPEN);
    await ada.win(FREE, 3);
    const next = await impose("void", OPEN);
    await ada.win(FREE, 5);
    await undo(next);
    expect(await scores()).toEqual(only(3));
    await undo(best);
    expect(await scores()).toEqual(only(2));
    const again = await impose("void", OPEN);
    await ada.win(FREE, 1);
    await undo(again);
    expect(await scores()).toEqual(only(1));
  });

  test("a ladder's void spares a game in progress, and each of two voids has its own points", async () => {
    const { server, impose, undo } = await site();
    const ada = await server.player().named("Ada");
    const points = async () => (await ada.get("/ladder")).you.points;
    await ada.win(FREE, 2);
    await server.control({ now: `${addDays(TODAY, 1)}T12:00:00Z` });
    const begun = await ada.start(FREE);
    const [first, ...rest] = winningLine(begun, await server.answerOf(begun), 4);
    const playing = await ada.guess(begun, first);
    const earlier = await impose("void", "/ladder");
    await ada.play(playing, rest);
    expect(await points()).toBe(3);
    const later = await impose("void", "/ladder");
    await undo(earlier);
    expect(await points()).toBe(5);
    await undo(later);
    expect(await points()).toBe(8);
  });

  test("each spelling of a hidden name returns, but not to a player who has had another since", async () => {
    const { server, desk, winner, impose, undo } = await site();
    const players = [
      await winner("Rude One", 2),
      await server.player().named("RUDE-ÓNE"),
      await server.player().named("rudeone"),
    ];
    const names = () => Promise.all(players.map(async (player) => (await player.get("/me")).name));
    const id = await impose("name");
    expect(await names()).toEqual([null, null, null]);
    await players[2].named("Worse");
    await desk("POST", "/sanctions", { kind: "name", ref: (await desk("GET", "/reports")).recentNames[0].ref });
    await undo(id);
    expect(await names()).toEqual(["Rude One", "RUDE-ÓNE", null]);
  });
});

test("sanctions and their Undo change a closed month's winners, but add none who had no name then", async () => {
  const { server, desk, entries, undo } = await site();
  const [ada, late] = [await server.player().named("Ada"), server.player()];
  await ada.win(FREE, 3);
  await late.win(FREE, 2);
  const [{ ref }] = await entries("/ladder");
  await server.control({ now: "2027-01-05T12:00:00Z" });
  await late.named("Late");
  const winners = async () => (await ada.get("/ladder")).lastMonth.winners.map(({ name }) => name);
  await undo(
    (await desk("POST", "/sanctions", { kind: "bar", ref: (await desk("GET", "/reports")).recentNames[0].ref })).id,
  );
  for (const kind of ["void", "bar", "name"]) {
    const { id } = await desk("POST", "/sanctions", { kind, ref });
    expect(await winners()).toEqual([]);
    await undo(id);
    expect(await winners()).toEqual(["Ada"]);
  }
  await desk("POST", "/sanctions", { kind: "name", ref });
  await ada.named("Ada L.");
  expect(await winners()).toEqual(["Ada L."]);
});

describe("a hidden name", () => {
  test("is the one that was reported or shown, and not one taken since", async () => {
    const { server, desk, winner, entries, board } = await site();
    const rude = await winner("Rude One", 2);
    const [{ ref }] = await entries();
    await server.player().ok("POST", "/reports", { ref });
    await rude.named("Nice One");
    expect((await desk("POST", "/sanctions", { kind: "name", ref })).label).toBe("Rude One");
    expect((await desk("POST", "/sanctions", { kind: "name", ref, name: "Shown" })).label).toBe("Shown");
    expect((await desk("GET", "/reports")).reports).toMatchObject([{ name: "Nice One", hidden: ["Rude One"] }]);
    expect([await board(), (await rude.send("PUT", "/me", { name: "rude one" })).code]).toEqual([
      ["1 Nice One"],
      "bad_name",
    ]);
  });

  test("is refused for a group and a new pupil, but a pupil who has it keeps their work", async () => {
    const { server, winner, impose } = await site();
    const [ada, pupil] = [await server.player().named("Ada"), server.player()];
    const { code } = await ada.ok("POST", "/sets", { title: "Week 1", game: "tiles", words: [{ word: "crane" }] });
    await pupil.ok("POST", "/sets/join", { code, name: "Rude One" });
    await winner("Rude One", 2);
    await impose("name");
    expect((await ada.send("POST", "/groups", { name: "rüde one!" })).code).toBe("bad_name");
    expect((await ada.send("POST", "/sets/join", { code, name: "RudeOne" })).code).toBe("bad_name");
    expect((await pupil.send("POST", "/sets/join", { code, name: "Rude One" })).status).toBe(200);
  });

  test("is taken from any number who had it before names had keys, and no row grows with them", async () => {
    const { server, winner, impose, undo } = await site();
    await winner("Rude One", 2);
    await server.query(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 900)
      INSERT INTO players (id, name) SELECT printf('%032x', i), '["rude_one","Rüde Öne","Röde One"]' ->> (i % 3) FROM n`);
    const names = async () =>
      (await server.query("SELECT name, count(*) AS n FROM players WHERE name IS NOT NULL GROUP BY name")).map(
        Object.values,
      );
    const before = await names();
    const id = await impose("name");
    await server.cron();
    expect(await names()).toEqual([["Röde One", 300]]);
    expect(JSON.stringify(await server.query("SELECT * FROM sanctions")).length).toBeLessThan(300);
    await undo(id);
    expect(await names()).toEqual(before);
  });
});

test("a sanctioned player who deletes their data leaves no name or id, and the name stays refused", async () => {
  const { server, desk, winner, entries } = await site();
  const rude = await winner("Rude One", 2);
  const [{ ref }] = await entries();
  await server.player().ok("POST", "/reports", { ref });
  for (const kind of ["void", "bar", "name"]) await desk("POST", "/sanctions", { kind, ref });
  await (await rude.named("Nice One")).ok("DELETE", "/me");
  expect(
    (await server.player().send("POST", "/operator/sanctions", { kind: "bar", ref }, bearer(OPERATOR_KEY))).code,
  ).toBe("not_found");
  const left = await Promise.all(
    ["sanctions", "sanctioned", "reports"].map((table) => server.query(`SELECT * FROM ${table}`)),
  );
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`Rude One|Nice|${rude.id}`));
  expect((await server.player().send("PUT", "/me", { name: "Rude One" })).code).toBe("bad_name");
});

test("a player is told of a hidden name or a void until they have seen it, or it is undone", async () => {
  const { server, desk, winner, entries, undo } = await site();
  const rude = await winner("Rude One", 2);
  const request = { ref: (await entries())[0].ref };
  const notices = async () => (await rude.get("/me/today")).notices;
  const voided = await desk("POST", "/sanctions", { kind: "void", ...request });
  const hidden = await desk("POST", "/sanctions", { kind: "name", ...request });
  const both = [
    { id: voided.id, kind: "void", board: "daily:tiles:classic", day: TODAY },
    { id: hidden.id, kind: "name", name: "Rude One" },
  ];
  await (await server.player().named("Ada")).ok("DELETE", `/me/notices/${voided.id}`);
  expect([await notices(), await notices()]).toEqual([both, both]);
  await rude.ok("DELETE", `/me/notices/${voided.id}`);
  await desk("POST", "/sanctions", { kind: "void", ...request });
  expect(await notices()).toEqual([both[1]]);
  await undo(hidden.id);
  expect(await notices()).toBeUndefined();
});

describe("sanctions that an earlier release stored", () => {
  const PLAYER = "9092e7eaff258d8d8f5dfa89274ba53c";
  const released = async () => deskAt(await serverFromV2({ bindings: { ...V2.secrets, OPERATOR_KEY } }));

  test("are undone whole, though a later win replaced the result", async () => {
    const { server, undo } = await released();
    const where = `player = '${PLAYER}' AND board = 'daily:tiles:classic' AND day = '${TODAY}'`;
    const [won] = await server.query(`SELECT score, millis, ended_at FROM results WHERE ${where}`);
    await server.query(`UPDATE results SET score = 6, ended_at = ended_at + 1 WHERE ${where}`);
    for (const id of [1, 2, 3]) await undo(id);
    expect(
      await server.query(
        `SELECT score, millis, ended_at, listed, named, name FROM results JOIN players ON id = player WHERE ${where}`,
      ),
    ).toEqual([{ ...won, listed: 1, named: 1, name: "Rude One" }]);
  });

  test("give up a deleted holder, reach other spellings, and spare a game in progress", async () => {
    const { server, undo } = await released();
    const detail = JSON.stringify({ player: "a", board: "ladder:tiles:classic", day: "2026-12", endedAt: 0 });
    await server.query(`UPDATE players SET retired = 1 WHERE id = '${PLAYER}'`);
    await server.query("INSERT INTO players (id, name) VALUES ('a', 'Rüde-One')");
    await server.query("INSERT INTO sanctions VALUES (4, 'void', ?1, 'a', '', ?1, 0)", detail);
    await server.query(
      "INSERT INTO ladder_days VALUES ('a', ?1, '2026-12-01', '', 4, 1), ('a', ?1, '2026-12-25', '', 0, 1)",
      "ladder:tiles:classic",
    );
    await server.cron();
    expect(await server.query("SELECT label, detail FROM sanctions WHERE id = 3")).toEqual([
      { label: "", detail: '{"isSearching":false}' },
    ]);
    expect(
      await server.query("SELECT name, voided FROM ladder_days JOIN players ON id = player WHERE id = 'a'"),
    ).toEqual([
      { name: null, voided: 1 },
      { name: null, voided: 0 },
    ]);
    await undo(4);
    expect(await server.query("SELECT points FROM ladder WHERE player = 'a'")).toEqual([{ points: 4 }]);
  });
});

test("a game that has no dailies cannot be scheduled", async () => {
  const { body } = await (
    await site()
  ).request("PUT", "/schedule", { game: "spell", day: "2027-06-01", word: "party" });
  expect(body.error.message).toContain("only with a word set");
});

test("the schedule comes whole or in pages, and refuses a flood of marks with the limit", async () => {
  const { server, request, desk } = await site();
  const flood = `a${"\u0301".repeat(3000)}${"\u0316".repeat(3000)}`;
  const refusal = async (fields) =>
    (await request("PUT", "/schedule", { game: "tiles", day: "2027-06-01", word: "party", ...fields })).body.error
      .message;
  expect([await refusal({ word: flood }), await refusal({ line: flood })]).toEqual([
    expect.stringMatching(/\d+ letters/),
    expect.stringContaining("140 characters"),
  ]);
  await server.query(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 300)
    INSERT INTO scheduled_words SELECT 'daily:tiles:classic:es', date('2026-01-01', i || ' days'), 'playa', '' FROM n`);
  const [whole, ...pages] = await Promise.all(
    ["", "?page=0", "?page=1"].map((query) => desk("GET", `/schedule${query}`)),
  );
  expect([whole.words.length, ...pages.map(({ hasMore }) => hasMore)]).toEqual([300, true, false]);
  expect(pages.flatMap(({ words }) => words)).toEqual(whole.words);
  await request("DELETE", "/schedule?game=tiles&day=2027-06-01");
  for (const { day } of [whole.words[0], whole.words.at(-1)]) {
    const player = server.player();
    expect((await player.resign(await player.start({ game: "tiles", language: "es", day }))).answer).toBe("playa");
  }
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
