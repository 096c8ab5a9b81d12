import { describe, expect, test } from "vitest";
import { numbersTo, winEverything } from "../support/crowds";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { range } from "../support/words";

const shared = sharedServer();

test("the cookie is HttpOnly and Lax for 400 days, made by starting a game and not by looking", async () => {
  const player = shared.player();
  expect((await player.send("GET", "/me")).headers.get("set-cookie")).toBeNull();
  const cookie = async () => (await player.send("POST", "/games", { game: "tiles" })).headers.get("set-cookie");
  const first = await cookie();
  expect(first).toMatch(/^player=[^;]+; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookie()).toBe(first);
  const overHttps = await player.send(
    "POST",
    "/games",
    { game: "tiles" },
    { headers: { "MF-Original-URL": "https://game.test/api/games" } },
  );
  expect(overHttps.headers.get("set-cookie")).toContain("Secure");
});

describe("streaks", () => {
  /** W wins, L loses and a dot skips, on days from 1 March. The stats are read on the last of them. */
  async function statsAfter(history) {
    const player = shared.player();
    let day;
    for (const [index, outcome] of [...history].entries()) {
      day = `2026-03-${String(index + 1).padStart(2, "0")}`;
      await shared.control({ now: `${day}T12:00:00Z` });
      if (outcome === "W") await player.win({ game: "tiles", day }, 3);
      if (outcome === "L") await player.resign(await player.start({ game: "tiles", day }));
    }
    return (await player.get(`/me?day=${day}`)).stats[0];
  }

  test.each([
    ["WWW", 3, 3, 3, 3],
    ["WWW.", 3, 3, 3, 3],
    ["WWW.W", 1, 3, 4, 4],
    ["WWW..", 0, 3, 3, 3],
    ["WWL", 0, 2, 3, 2],
    ["WLWW", 2, 2, 4, 3],
  ])("%s: streak %i, best %i", async (history, streak, bestStreak, played, won) => {
    const distribution = [0, 0, 0, won, 0, 0, 0];
    expect(await statsAfter(history)).toEqual({
      game: "tiles",
      evil: false,
      streak,
      bestStreak,
      played,
      won,
      distribution,
      average: 3,
      recent: expect.objectContaining({ length: played }),
    });
  });
});

test("an archive game marks the calendar and changes no streak or board", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  await player.win(DAILY, 2);
  const before = [await player.get("/me"), await player.get("/leaderboard")];
  await player.win({ game: "tiles", day: "2026-12-24" }, 4);
  await server.control();
  expect([await player.get("/me"), await player.get("/leaderboard")]).toEqual(before);
  expect((await player.get("/me/archive?game=tiles&month=2026-12")).days.slice(22)).toEqual([
    { day: "2026-12-23", number: 357, ranked: false, status: "new", score: null, id: null },
    { day: "2026-12-24", number: 358, ranked: false, status: "won", score: 4, id: expect.any(String) },
    { day: "2026-12-25", number: 359, ranked: true, status: "won", score: 2, id: expect.any(String) },
    { day: "2026-12-26", number: 360, ranked: true, status: "new", score: null, id: null },
  ]);
});

describe("recovery", () => {
  test("brings the name, stats, groups and today's games", async () => {
    const server = await ownServer();
    const old = await server.player().named("Ada");
    await old.win(DAILY);
    const begun = await old.guess(await old.start({ game: "hangman", day: TODAY }), "e");
    await old.ok("POST", "/groups", { name: "Family" });
    const phone = server.player();
    await phone.start(DAILY);
    await phone.ok("POST", "/recovery", await old.ok("POST", "/recovery/link", {}));
    for (const path of ["/me", "/groups"]) expect(await phone.get(path)).toEqual(await old.get(path));
    expect(await phone.start({ game: "hangman", day: TODAY })).toEqual(begun);
    expect((await phone.get("/me/today")).dailies.map((daily) => daily.status)).toEqual([
      "won",
      "new",
      "playing",
      "new",
      "new",
    ]);
  });

  test("asks before replacing a player who has only a name", async () => {
    const link = await shared.player().ok("POST", "/recovery/link", {});
    const named = await shared.player().named("Grace");
    expect((await named.send("POST", "/recovery", link)).code).toBe("has_history");
  });

  test("asks before replacing a player with a history, and stops working once replaced", async () => {
    const server = await ownServer();
    const [owner, other] = [await server.player().named("Ada"), server.player()];
    await other.win(DAILY);
    const link = await owner.ok("POST", "/recovery/link", {});
    expect(await owner.ok("POST", "/recovery/link", {})).toEqual(link);
    expect(await other.ok("POST", "/recovery/preview", link)).toEqual({
      name: "Ada",
      isYou: false,
      replacesHistory: true,
    });
    expect((await other.send("POST", "/recovery", link)).code).toBe("has_history");
    expect(await other.ok("POST", "/recovery", { ...link, replace: true })).toEqual({ name: "Ada" });

    await owner.ok("POST", "/recovery/link", { replace: true });
    for (const secret of [link.secret, link.secret.split(".")[0], ""]) {
      expect((await server.player().send("POST", "/recovery", { secret })).code).toBe("not_found");
    }
  });
});

test("a player can download their data and delete it, which retires the id on every device", async () => {
  const server = await ownServer();
  const [player, rival] = [await server.player().named("Ada"), server.player()];
  const won = await player.win(DAILY, 2);
  await rival.win(DAILY, 3);
  await server.control();
  expect((await player.send("GET", `/games/${won.id}`)).used).toMatchObject({ d1Calls: 0, kvReads: 1 });
  const begun = await player.guess(await player.start({ game: "hangman", day: TODAY }), "e");
  await player.ok("POST", "/groups", { name: "Solo" });
  const link = await player.ok("POST", "/recovery/link", {});
  const data = await player.get("/me/data");
  expect(data).toMatchObject({ name: "Ada", groups: [{ name: "Solo" }], results: [{ score: 2 }] });
  expect(data.games.map((game) => game.turns.length)).toEqual([2, 1]);

  const laptop = server.player(player.cookie);
  await player.ok("DELETE", "/me");
  expect(await rival.get("/leaderboard")).toMatchObject({ entries: [], you: { rank: 1, of: 1 } });
  expect(await laptop.get("/me/data")).toMatchObject({ name: null, groups: [], results: [], games: [] });
  expect(await server.query("SELECT * FROM groups")).toEqual([]);
  expect((await laptop.attempt(begun, "a")).code).toBe("not_found");
  expect((await laptop.send("GET", `/games/${won.id}`)).code).toBe("not_found");
  expect(await server.kv.get(won.id)).toBeNull();
  expect((await laptop.send("POST", "/recovery", link)).code).toBe("not_found");
  const retired = laptop.cookie;
  await laptop.start(DAILY);
  expect(laptop.cookie).not.toBe(retired);
});

test("the download has every language's stats, and its pages add up to the whole", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  await winEverything(server, "2026-09-01", "2026-12-24");
  await player.resign(await player.start({ ...DAILY, language: "es" }));
  await player.win({ game: "tiles", day: "2026-02-01" });
  await player.win({ game: "tiles", ranked: true });
  await server.query(
    `${numbersTo(200)} INSERT INTO games SELECT player, printf('%032d', n), board, day, opened_on, record, strict, status, turn, score,
       grid, first_move_at, ended_at FROM numbers, games WHERE board LIKE 'open:%'`,
  );
  const words = range(1, 15).map(() => ({ word: "crane" }));
  const made = await Promise.all(
    range(1, 30).map((number) =>
      player.ok("POST", "/sets", {
        title: `${number}`,
        game: "tiles",
        words: number % 2 ? words : [...words, ...words],
      }),
    ),
  );
  await player.ok("POST", "/sets/join", { code: made[0].code, name: "Ada" });
  await server.control();

  const whole = await player.get("/me/data");
  expect(whole.allStats.find(({ language }) => language === "es")).toMatchObject({ game: "tiles", played: 1, won: 0 });
  expect(whole.stats[0]).toMatchObject({ played: 115 });
  const gathered = {};
  for (let next = ""; next !== null;) {
    const page = await player.get(`/me/data/pages?cursor=${encodeURIComponent(next)}`);
    for (const [field, value] of Object.entries(page.data)) gathered[field] = gathered[field]?.concat(value) ?? value;
    ({ next } = page);
  }
  const inAnyOrder = (data) =>
    Object.entries(data).map(([field, value]) => [
      field,
      [value]
        .flat()
        .map((item) => JSON.stringify(item))
        .toSorted(),
    ]);
  expect(inAnyOrder(gathered)).toEqual(inAnyOrder(whole));
  expect(Object.values(whole).filter(({ length }) => length === 0)).toEqual([whole.groups, whole.roomGames]);

  const first = await player.get("/sets/summaries");
  const second = await player.get(`/sets/summaries?cursor=${first.next}`);
  expect(second.next).toBeNull();
  expect(whole.sets).toMatchObject([...first.sets, ...second.sets]);
});
