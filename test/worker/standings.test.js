import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer, serverFromV1, V1 } from "../support/fixtures";
import { NOON, TODAY } from "../support/server";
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

describe("a group's month", () => {
  test("adds up its dailies in its language, from before a member joined too, and names last month's winner", async () => {
    const server = await ownServer();
    const [ada, bob] = [await server.player().named("Ada"), await server.player().named("Bob")];
    const daily = (game, day, language = "es") => ({ game, day, language });
    await on(server, "2026-11-30");
    await bob.win(daily("tiles", "2026-11-30"));
    await on(server, "2026-12-24");
    await bob.win(daily("tiles", "2026-12-24"));
    const { id, invite } = await ada.ok("POST", "/groups", { name: "Clase", language: "es" });
    await bob.ok("POST", "/groups/join", { invite });
    await server.control({ now: NOON });
    await ada.win(daily("hangman", TODAY), 1);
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
    expect((await bob.send("PATCH", `/groups/${id}`, { language: "en" })).code).toBe("forbidden");
    await ada.ok("PATCH", `/groups/${id}`, { dailies: [{ game: "tiles" }] });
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

  test("a win while D1 is down is marked when it is back", async () => {
    const server = await ownServer();
    const player = server.player();
    const game = await player.start(PAST);
    await player.guess(game, await server.answerOf(game), { faults: { d1: ["down"] } });
    expect(await firstOfApril(server, player)).toMatchObject({ status: "won", id: game.id });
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
