import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { numbersTo } from "../support/crowds";
import { DAILY, ownServer, serverFromV1, V1 } from "../support/fixtures";
import { NOON, recordOf, TODAY } from "../support/server";
import { range } from "../support/words";

const FREE = { game: "tiles", ranked: true };
const on = (server, day) => server.control({ now: `${day}T12:30:00Z` });

describe("the ladder", () => {
  test("counts the game with the day's first guess, and a loss or an abandoned game cannot be replaced", async () => {
    const server = await ownServer();
    const [ada, bob, anon] = [await server.player().named("Ada"), await server.player().named("Bob"), server.player()];
    await on(server, "2026-12-23");
    await ada.resign(await ada.start(FREE));
    await ada.win(FREE, 3);
    await ada.win(FREE, 1);
    await bob.guess(await bob.start(FREE), "cares");
    await bob.win(FREE, 1);
    await on(server, "2026-12-24");
    await ada.resign(await ada.guess(await ada.start(FREE), "cares"));
    await ada.win(FREE, 1);
    await bob.win({ game: "tiles" }, 1);
    await bob.win(FREE, 6);
    await anon.win(FREE, 1);
    await bob.win({ game: "hangman", ranked: true }, 2);
    await bob.win({ ...FREE, language: "es" }, 1);

    expect(await ada.get("/ladder?game=tiles&month=2026-12")).toMatchObject({
      entries: [
        { name: "Ada", points: 4, days: 2, rank: 2, isYou: true },
        { name: "Bob", points: 1, days: 2, rank: 3, isYou: false },
      ],
      you: { points: 4, days: 2, rank: 2, of: 3 },
    });
    expect((await bob.get("/me/today")).ladders).toMatchObject([
      { status: "won", points: 1 },
      { points: 7 },
      { status: "new" },
    ]);
    expect((await bob.get("/ladder?language=es")).you.points).toBe(6);
    expect((await (await anon.named("Cy")).get("/ladder")).entries[0]).toMatchObject({ name: "Cy", rank: 1 });

    await anon.ok("DELETE", "/me");
    expect((await ada.get("/ladder")).you).toMatchObject({ rank: 1, of: 2 });
    await on(server, "2027-01-02");
    expect(await ada.get("/ladder")).toMatchObject({
      entries: [],
      you: null,
      lastMonth: { winners: [{ name: "Ada" }, { name: "Bob" }] },
    });
  });

  test("a game kept in reserve cannot fill a missed day, and a lost reply counts once", async () => {
    const server = await ownServer();
    const ada = await server.player().named("Ada");
    const reserve = await ada.start(FREE);
    await on(server, "2026-12-28");
    await ada.guess(reserve, await server.answerOf(reserve));
    const game = await ada.start(FREE);
    await ada.guess(game, await server.answerOf(game), { faults: { d1: ["lostReply", "ok"] } });
    expect((await ada.get("/ladder")).you).toEqual({ points: 6, days: 1, rank: 1, of: 1 });
  });
});

describe("the daily board", () => {
  test("ten looked-up wins are one count, and everyone has one rank and a share", async () => {
    const server = await ownServer();
    for (const number of range(1, 10)) await (await server.player().named(`Cheat ${number}`)).win(DAILY, 1);
    const [ada, bob, loser] = [await server.player().named("Ada"), await server.player().named("Bob"), server.player()];
    await server.player().win(DAILY, 2);
    await ada.win(DAILY, 3);
    await bob.win(DAILY, 4);
    const game = await loser.start(DAILY);
    for (const _ of "12") await loser.resign(game);

    expect(await ada.get("/leaderboard?perfect=apart")).toMatchObject({
      entries: [
        { name: "Ada", rank: 2 },
        { name: "Bob", rank: 3 },
      ],
      you: { rank: 2, of: 3 },
      perfectWins: 10,
      players: 14,
      betterThan: 15,
    });
    expect(await ada.get("/leaderboard")).toMatchObject({
      entries: Array(10).fill({ score: 1, rank: 1 }),
      you: { rank: 12, of: 13 },
    });
    expect([
      (await loser.get("/leaderboard")).betterThan,
      (await server.player().get("/leaderboard")).betterThan,
    ]).toEqual([0, null]);
    const late = server.player();
    const finished = async (player) => (await player.get(`/leaderboard?day=${TODAY}`)).finished;
    await on(server, "2026-12-28");
    expect([await finished(loser), await finished(late)]).toEqual([true, false]);
    await late.win(DAILY);
    await server.control({ now: NOON });
    expect(await finished(late)).toBe(true);
    await loser.ok("DELETE", "/me");
    expect((await ada.get("/leaderboard")).players).toBe(13);
  });
});

test("stats have the average and the last 30 days, and a long history is read only once", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  await player.win(DAILY, 2);
  await server.query(
    `WITH RECURSIVE back(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM back WHERE n < 300)
     INSERT INTO results SELECT player, board, date(day, -n || ' days'), n <> 200, 4, 0, 0, strict, grid, 1, 1 FROM results, back`,
  );
  const first = await player.get("/me");
  expect(first.stats[0]).toMatchObject({
    played: 301,
    won: 300,
    streak: 200,
    bestStreak: 200,
    average: (299 * 4 + 2) / 300,
  });
  expect(first.stats[0].recent.map(({ day }) => day)).toEqual(range(-29, 0).map((back) => addDays(TODAY, back)));
  await server.control();
  const again = await player.send("PUT", "/me", { name: "Ada" });
  expect(again.body).toEqual(first);
  expect(again.used.rowsRead).toBeLessThan(80);
});

test("a long history gives the same stats however it is summed up", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  await player.win(DAILY, 2);
  const [{ player: id, board }] = await server.query("SELECT player, board FROM results");
  await server.query("DELETE FROM results");
  const kinds = fc.array(fc.tuple(fc.constantFrom(0, 3, 4, 5, undefined), fc.integer({ min: 1, max: 25 })), {
    minLength: 12,
    maxLength: 12,
  });
  let [day, streak, bestStreak] = [addDays(TODAY, 1), 0, 0];
  const [distribution, results] = [Array(7).fill(0), []];
  // A score of 0 is a loss, and none is a day missed.
  for (const stretches of fc.sample(kinds, { numRuns: 8 })) {
    const added = [];
    for (const score of stretches.flatMap(([each, length]) => Array(length).fill(each))) {
      day = addDays(day, 1);
      streak = score ? streak + 1 : 0;
      bestStreak = Math.max(bestStreak, streak);
      if (score) distribution[score]++;
      if (score !== undefined) added.push([day, score]);
    }
    results.push(...added);
    await server.query(
      "INSERT INTO results SELECT ?, ?, value ->> 0, value ->> 1 > 0, value ->> 1, 0, 0, 'off', '', 1, 1 FROM json_each(?)",
      id,
      board,
      JSON.stringify(added),
    );
    await on(server, addDays(day, 1));
    expect((await player.get("/me")).stats[0]).toMatchObject({
      played: results.length,
      streak,
      bestStreak,
      distribution,
    });
  }
});

describe("a closed month's winners", () => {
  const OPERATOR_KEY = "a key for the desk, in tests";
  const LAST_DAY = "2026-12-31";
  const [STILL_LIVE, CLOSED] = ["2027-01-01T11:59:00Z", "2027-01-01T12:00:00Z"];

  /** A site on a month's last day, where each player has won one game with the score given. */
  async function siteWith(settings, scores) {
    const server = await ownServer({ now: `${LAST_DAY}T12:30:00Z`, bindings: { OPERATOR_KEY } });
    const players = {};
    for (const [name, score] of Object.entries(scores)) {
      const player = name === "unnamed" ? server.player() : await server.player().named(name);
      players[name] = Object.assign(player, { id: recordOf((await player.win(settings, score)).state).player });
    }
    const desk = (method, path, body) =>
      server.player().ok(method, `/operator${path}`, body, { headers: { authorization: `Bearer ${OPERATOR_KEY}` } });
    /** What `look` gives under a sanction, which is then undone. */
    async function under(kind, ref, look) {
      const { id } = await desk("POST", "/sanctions", { kind, ref });
      const seen = await look();
      await desk("DELETE", `/sanctions/${id}`);
      return seen;
    }
    async function tablesWith(text) {
      const tables = await server.query("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*'");
      const dumps = await server.batch(tables.map(({ name }) => ({ sql: `SELECT * FROM ${name}` })));
      return tables.filter((_, index) => JSON.stringify(dumps[index].results).includes(text)).map(({ name }) => name);
    }
    return { server, players, under, tablesWith };
  }

  test("on a ladder include every tie, wait for the last day, and change only by a sanction", async () => {
    const { server, players, under, tablesWith } = await siteWith(FREE, {
      unnamed: 1,
      A: 2,
      B: 2,
      C: 2,
      D: 2,
      E: 3,
      F: 4,
    });
    const lastMonth = async () => (await server.player().get("/ladder?month=2027-01")).lastMonth;
    const winners = async () =>
      (await lastMonth()).winners
        .map(({ name }) => name ?? "?")
        .toSorted()
        .join("");
    await server.control({ now: STILL_LIVE });
    expect(await lastMonth()).toMatchObject({ isClosed: false, winners: [] });
    await server.control({ now: CLOSED });
    expect([(await lastMonth()).isClosed, await winners()]).toEqual([true, "ABCD"]);

    await players.unnamed.named("Late");
    await players.D.named("Z");
    const { entries } = await server.player().get("/ladder?month=2026-12");
    const refOf = (wanted) => entries.find(({ name }) => name === wanted).ref;
    for (const kind of ["void", "bar", "name"]) {
      expect(await under(kind, refOf("A"), winners)).toBe("BCZ");
      expect(await under(kind, refOf("Late"), winners)).toBe("ABCZ");
      expect(await winners()).toBe("ABCZ");
    }

    for (const name of "ABF") await players[name].ok("DELETE", "/me");
    expect(await winners()).toBe("??CZ");
    expect((await lastMonth()).winners).toContainEqual({ name: null, ref: null, isYou: false, points: 5, days: 1 });
    expect((await players.E.get("/ladder?month=2026-12")).you).toMatchObject({ rank: 6, of: 6 });
    expect(await tablesWith(players.A.id)).toEqual(["players"]);
  });

  test("on a ladder come a page at a time, however many tie", async () => {
    const { server } = await siteWith(FREE, { Ada: 2 });
    await server.query(`${numbersTo(299)} INSERT INTO players (id, name) SELECT n, 'P' || n FROM numbers`);
    await server.query(
      `${numbersTo(299)} INSERT INTO ladder (player, board, month, points, days, named) SELECT n, board, month, points, days, named FROM numbers, ladder`,
    );
    await server.control({ now: CLOSED });
    const [whole, first, last] = await Promise.all(
      ["", "page=1", "page=15"].map((page) => server.player().send("GET", `/ladder?${page}`)),
    );
    const namesIn = ({ body }) => body.lastMonth.winners.map(({ name }) => name);
    expect(new Set(namesIn(whole)).size).toBe(300);
    expect([namesIn(first), namesIn(last)]).toEqual([namesIn(whole).slice(0, 20), namesIn(whole).slice(280)]);
    expect([whole, first, last].map(({ body }) => body.lastMonth.hasMore)).toEqual([false, true, false]);
    expect(first.used.rowsRead).toBeLessThan(120);
    expect((await server.player().send("GET", "/ladder?page=0")).code).toBe("bad_request");
  });

  test("on a ladder are found without reading those below them", async () => {
    const { server } = await siteWith(FREE, { Ada: 2, Bo: 3, Cy: 4 });
    await server.query(`${numbersTo(500)} INSERT INTO players (id, name) SELECT n, 'P' || n FROM numbers`);
    await server.query(
      `${numbersTo(500)} INSERT INTO ladder SELECT n, board, month, 1, 1, 1 FROM numbers, (SELECT * FROM ladder LIMIT 1)`,
    );
    await server.control({ now: CLOSED });
    const { body, used } = await server.player().send("GET", "/ladder?page=1");
    expect(body.lastMonth.winners.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
    expect(used.rowsRead).toBeLessThan(50);
  });

  test("in a group outlast joining, leaving, removal, other dailies and deletion, but not a void", async () => {
    const daily = { game: "tiles", day: LAST_DAY };
    const { server, players, under, tablesWith } = await siteWith(daily, {
      Late: 1,
      Early: 1,
      Ada: 3,
      Bob: 2,
      Cat: 2,
      Dee: 2,
    });
    const { Late, Early, Ada, Bob, Cat, Dee } = players;
    const { id } = await Ada.ok("POST", "/groups", { name: "Us" });
    const look = (player = Ada) => player.get(`/groups/${id}?today=2027-01-01`);
    const join = async (player) => player.ok("POST", "/groups/join", { invite: (await look()).invite });
    const remove = async (player, by) =>
      by.ok("DELETE", `/groups/${id}/members/${(await look(player)).members.find(({ isYou }) => isYou).id}`);
    const winners = async () =>
      (await look()).lastMonth.names
        .map((name) => name ?? "?")
        .toSorted()
        .join();
    for (const player of [Bob, Cat, Dee, Early]) await join(player);
    await server.control({ now: STILL_LIVE });
    await remove(Early, Early);
    expect((await look()).lastMonth).toMatchObject({ isClosed: false, winners: [], points: 0 });

    await server.control({ now: CLOSED });
    for (const change of [
      () => {},
      () => join(Late),
      () => remove(Bob, Bob),
      () => remove(Cat, Ada),
      () => join(Bob),
      () => Ada.ok("PATCH", `/groups/${id}`, { dailies: [{ game: "hangman" }] }),
      () => Ada.ok("PATCH", `/groups/${id}`, { language: "es" }),
    ]) {
      await change();
      expect(await winners()).toBe("Bob,Cat,Dee");
    }
    const { ref } = (await Ada.get(`/leaderboard?day=${LAST_DAY}`)).entries.find(({ name }) => name === "Cat");
    expect([await under("void", ref, winners), await under("name", ref, winners), await winners()]).toEqual([
      "Bob,Dee",
      "?,Bob,Dee",
      "Bob,Cat,Dee",
    ]);

    await Cat.ok("DELETE", "/me");
    await on(server, "2027-03-01");
    await Dee.ok("DELETE", "/me");
    await Ada.ok("PATCH", `/groups/${id}`, { language: "de" });
    expect([await winners(), (await look()).lastMonth.points]).toEqual(["?,?,Bob", 5]);
    for (const gone of [Cat, Dee]) expect(await tablesWith(gone.id)).toEqual(["players"]);
  });
});

describe("a group's month", () => {
  test("adds up its dailies in its language, from before a member joined too, and names last month's winner", async () => {
    const server = await ownServer();
    const [ada, bob] = [await server.player().named("Ada"), await server.player().named("Bob")];
    const daily = (game, day, language = "es") => ({ game, day, language });
    await on(server, "2026-11-30");
    await bob.win(daily("tiles", "2026-11-30"));
    const { id, invite } = await bob.ok("POST", "/groups", { name: "Clase", language: "es" });
    await on(server, "2026-12-24");
    await bob.win(daily("tiles", "2026-12-24"));
    await server.control({ now: NOON });
    await ada.win(daily("hangman", TODAY), 1);
    await ada.ok("POST", "/groups/join", { invite });
    await bob.win(daily("hangman", TODAY, "en"), 0);
    await bob.resign(await bob.start(daily("tiles", TODAY)));

    async function table() {
      const { standings, members, lastMonth } = await ada.get(`/groups/${id}`);
      const nameOf = (member) => members.find((each) => each.id === member).name;
      return [
        ...standings.map(({ member, points, today }) => `${nameOf(member)} ${points} ${today.map(Number).join("")}`),
        ...lastMonth.winners.map(nameOf),
      ];
    }
    expect(await table()).toEqual(["Ada 8 00100", "Bob 6 10000", "Bob"]);
    expect((await ada.send("PATCH", `/groups/${id}`, { language: "en" })).code).toBe("forbidden");
    await bob.ok("PATCH", `/groups/${id}`, { dailies: [{ game: "tiles" }] });
    expect(await table()).toEqual(["Bob 6 1", "Ada 0 0", "Bob"]);
  });

  test("counts version 1's results", async () => {
    const player = (await serverFromV1()).player(V1.cookie);
    const group = await player.get(`/groups/${V1.invite.split(".")[0]}`);
    const { stats } = await player.get("/me");
    expect(group).toMatchObject({
      language: "en",
      standings: [{ wins: stats.reduce((sum, each) => sum + each.won, 0) }],
    });
    expect(group.standings[0].points).toBeGreaterThan(0);
  });
});

describe("the archive", () => {
  const PAST = { game: "tiles", day: "2026-04-01" };
  const firstOfApril = async (server, player) => {
    await server.control();
    return (await player.get("/me/archive?month=2026-04")).days[0];
  };

  test("opens as it was left, without KV, and a replay keeps the best", async () => {
    const server = await ownServer({ isolates: 2 });
    const player = server.player();
    const elsewhere = { faults: { kv: "miss", isolate: 1 } };
    const half = await player.guess(await player.start(PAST), "cares");
    expect(await firstOfApril(server, player)).toMatchObject({ status: "playing", id: half.id });
    expect(await player.get(`/games/${half.id}`, elsewhere)).toEqual(half);
    expect(await player.start({ ...PAST, archive: "resume" })).toEqual(half);

    await player.resign(half);
    expect(await firstOfApril(server, player)).toMatchObject({ status: "lost", id: half.id });
    const best = await player.win({ ...PAST, archive: "again" }, 3);
    await player.win(PAST, 5);
    expect(await firstOfApril(server, player)).toMatchObject({ status: "won", score: 3, id: best.id });
    expect(await player.get(`/games/${best.id}`, elsewhere)).toEqual(best);
    await player.ok("DELETE", "/me");
    expect(await server.query("SELECT * FROM archive_games")).toEqual([]);
  });

  test("a day that was played in time can be played again, but not before it is finished", async () => {
    const server = await ownServer();
    const player = server.player();
    const daily = await player.guess(await player.start(DAILY), "cares");
    await on(server, "2026-12-28");
    expect(await player.start({ ...DAILY, archive: "again" })).toEqual(daily);
    await player.resign(daily);
    expect(await player.win({ ...DAILY, archive: "again" })).toMatchObject({ ranked: false, status: "won" });
    expect((await player.get("/me")).stats[0]).toMatchObject({ played: 1, won: 0 });
  });
});
