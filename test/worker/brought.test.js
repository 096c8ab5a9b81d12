import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { winEverything } from "../support/crowds";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { NOON, TODAY } from "../support/server";

const shared = sharedServer();

const OLD = { game: "tiles", played: 200, won: 196, streak: 40, bestStreak: 41 };
const CHART = [0, 1, 9, 50, 80, 40, 16];

const bring = (player, changes) => player.send("PUT", "/me/brought", { ...OLD, ...changes });
const statsOf = async (player, day = TODAY) => (await player.get(`/me?day=${day}`)).stats[0];

test.each([
  [
    { played: " ２００ ", won: "98 %" },
    { played: 200, won: 196 },
  ],
  [{ won: "", winPercent: "97,5" }, { won: 195 }],
  [{ won: "%98" }, { won: 196 }],
  [{ won: "98", distribution: CHART }, { won: 196 }],
  [
    { won: null, distribution: ["", "-", "9", "50", "80", "40", "16"] },
    { won: 195, distribution: [0, 0, 9, 50, 80, 40, 16] },
  ],
  [
    { played: "1,234", won: "1.200", bestStreak: "1\u202f001" },
    { played: 1234, won: 1200, bestStreak: 1001 },
  ],
  [
    { played: 300, won: "99%", streak: 298, bestStreak: "" },
    { won: 298, bestStreak: 298 },
  ],
])("stats typed as %j are understood", async (typed, brought) => {
  expect((await bring(shared.player(), typed)).body).toMatchObject({ brought });
});

test.each([
  [{ played: "" }, "number of games"],
  [{ played: "12.5" }, "“Games played” must be a whole number"],
  [{ streak: -1 }, "“Current streak” must be a whole number"],
  [{ played: "100000" }, "at most"],
  [{ won: "" }, "Give the win percentage"],
  [{ won: 201 }, "more wins (201) than games played (200)"],
  [{ winPercent: "101" }, "from 0 to 100"],
  [{ winPercent: "90" }, "196 of 200 games is 98%, not 90%"],
  [{ won: 190, distribution: CHART }, "adds up to 196, but the games won are 190"],
  [{ won: "90%", distribution: CHART }, "adds up to 196 of 200"],
  [{ streak: 42 }, "(42) is longer than the best streak (41)"],
  [{ bestStreak: 197 }, "A streak of 197 needs more wins than 196"],
  [{ bestStreak: 160 }, "and another of 40"],
  [{ distribution: [196] }, "a score of 0"],
  [{ game: "hangman", distribution: [0, 0, 0, 0, 0, 0, 0, 0, 196] }, "a score of 8"],
  [{ lastDay: "2026-01-01" }, "today or yesterday"],
])("stats typed as %j are refused with the cause, and lose nothing", async (typed, cause) => {
  const player = shared.player();
  await bring(player);
  const { code, body } = await bring(player, typed);
  expect([code, body.error.message]).toEqual(["bad_stats", expect.stringContaining(cause)]);
  expect(await statsOf(player)).toMatchObject({ played: 200, won: 196, streak: 40 });
});

// W wins, L loses and a dot skips, on days from 1 March. The streak of 40 is brought on the first, and runs to `lastDay`.
test.each([
  ["W", "2026-03-01", 40, 41],
  ["W", "2026-02-28", 41, 41],
  ["L", "2026-02-28", 0, 41],
  ["LW", "2026-03-01", 41, 41],
  [".WW.", "2026-03-01", 42, 42],
  ["WWWL", "2026-03-01", 0, 42],
  ["W.W", "2026-03-01", 1, 41],
  ["W..", "2026-03-01", 0, 41],
])("%s after a streak brought up to %s: streak %i, best %i", async (history, lastDay, streak, bestStreak) => {
  const player = shared.player();
  let day;
  for (const [index, outcome] of [...history].entries()) {
    day = addDays("2026-03-01", index);
    await shared.control({ now: `${day}T12:00:00Z` });
    if (index === 0) await bring(player, { lastDay });
    if (outcome === "W") await player.win({ game: "tiles", day });
    if (outcome === "L") await player.resign(await player.start({ game: "tiles", day }));
  }
  expect(await statsOf(player, day)).toMatchObject({ streak, bestStreak });
  await shared.control({ now: NOON });
});

test("a brought streak outlasts the summing up of old results, and so does its record once it has ended", async () => {
  const server = await ownServer();
  await server.control({ now: "2026-06-10T12:00:00Z" });
  const player = await server.player().named("Ada");
  await bring(player, { streak: 90, bestStreak: 90 });
  await winEverything(server, "2026-05-01", "2026-12-24");
  await server.query("DELETE FROM results WHERE day IN ('2026-05-03', '2026-06-05', '2026-07-11', '2026-10-01')");
  await server.control({ now: NOON });
  // The run that carries it on is neither first, last nor longest: 30 days, from 11 June.
  for (const _ of ["summing", "summed"])
    expect(await statsOf(player)).toMatchObject({ won: 430, streak: 84, bestStreak: 120 });
  await bring(player, { streak: 95, bestStreak: 95, lastDay: "2026-06-10" });
  expect(await statsOf(player)).toMatchObject({ bestStreak: 125 });
  await bring(player, { streak: 100, bestStreak: 100 });
  expect(await statsOf(player)).toMatchObject({ streak: 100, bestStreak: 100 });
});

test("brought stats are the player's alone: on no board, recovered, downloaded, removed and deleted", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const group = await player.ok("POST", "/groups", { name: "Home" });
  await player.win(DAILY, 3);
  const elsewhere = () =>
    Promise.all(
      [`/leaderboard?day=${TODAY}`, `/groups/${group.id}`, "/ladder", "/me?language=es"].map((path) =>
        player.get(path),
      ),
    );
  const [own, before] = [await statsOf(player), await elsewhere()];
  const { brought } = (await bring(player, { distribution: CHART })).body;
  expect(await statsOf(player)).toMatchObject({ played: 201, won: 197, distribution: CHART.with(3, 51), brought });
  expect(await elsewhere()).toEqual(before);

  const phone = server.player();
  await bring(phone, { game: "hangman" });
  const { secret } = await player.ok("POST", "/recovery/link", {});
  expect((await phone.send("POST", "/recovery", { secret })).code).toBe("has_history");
  await phone.ok("POST", "/recovery", { secret, replace: true });
  expect((await phone.get("/me/data")).allStats[0].brought).toEqual(brought);

  await bring(player, { evil: true });
  await player.ok("DELETE", "/me/brought?game=tiles");
  expect((await player.get("/me")).stats.slice(0, 2)).toEqual([own, expect.objectContaining({ played: 200 })]);
  await player.ok("DELETE", "/me");
  expect((await phone.get("/me")).stats[1].played).toBe(0);
});

test("a recovery link that was made without languages brings that of the latest daily", async () => {
  const player = shared.player();
  await player.resign(await player.start({ ...DAILY, language: "es" }));
  const { secret } = await player.ok("POST", "/recovery/link", {});
  expect((await shared.player().ok("POST", "/recovery/preview", { secret })).languages).toEqual({
    words: "es",
    interface: "es",
  });
});
