import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer } from "../support/fixtures";
import { winningLine } from "../support/player";
import { TODAY } from "../support/server";
import { range } from "../support/words";

const TOMORROW = addDays(TODAY, 1);
const listed = async (player, query = "") =>
  (await player.get(`/leaderboard?game=tiles${query}`)).entries.map(({ name, score }) => `${name} ${score}`);

async function winner(server, name, score, settings = DAILY) {
  const player = name ? await server.player().named(name) : server.player();
  await player.win(settings, score);
  return player;
}

describe("the daily board", () => {
  test("lists ten named wins by score, and equal scores share a rank", async () => {
    const server = await ownServer();
    const players = [];
    for (const number of range(0, 11)) players.push(await winner(server, `P${number}`, 6 - (number >> 1)));
    const loser = await server.player().named("Loser");
    await loser.resign(await loser.start(DAILY));

    const { entries, you, spread } = await players[0].get("/leaderboard?game=tiles&evil=false");
    expect(entries.map((entry) => entry.score)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    expect(entries[0]).toEqual({ name: "P10", score: 1, rank: 1, day: TODAY, isYou: false, ref: expect.any(String) });
    expect(you).toEqual({ score: 6, rank: 11, of: 12 });
    expect((await players[1].get("/leaderboard")).you).toEqual(you);
    expect(spread).toEqual(range(1, 6).map((score) => ({ score, players: 2 })));
    expect((await loser.get("/leaderboard")).you).toBeNull();
    expect(await listed(loser, "&evil=true")).toEqual([]);
  });

  test("the shorter time from first guess to last breaks a tie", async () => {
    const server = await ownServer();
    const [slow, quick] = [await server.player().named("Slow"), await server.player().named("Quick")];
    const idle = await quick.start(DAILY);
    const [first, last] = winningLine(idle, await server.answerOf(idle), 2);
    const begun = await slow.guess(await slow.start(DAILY), first);
    await server.control({ now: `${TODAY}T14:00:00Z` });
    await slow.guess(begun, last);
    await quick.play(idle, [first, last]);
    expect(await listed(slow)).toEqual(["Quick 2", "Slow 2"]);
  });

  test("sorts by newest day, keeps tomorrow's winners off today's view, and shows a single day", async () => {
    const server = await ownServer();
    const honolulu = await winner(server, "Honolulu", 2);
    await winner(server, "Auckland", 5, { game: "tiles", day: TOMORROW });
    expect(await listed(honolulu)).toEqual(["Honolulu 2"]);
    expect(await listed(honolulu, `&today=${TOMORROW}`)).toEqual(["Auckland 5", "Honolulu 2"]);
    expect(await listed(honolulu, `&today=${TOMORROW}&day=${TODAY}`)).toEqual(["Honolulu 2"]);
  });

  test("a name given after a win lists it, and a new name shows", async () => {
    const server = await ownServer();
    const player = await winner(server, null, 3);
    expect(await player.get("/leaderboard")).toMatchObject({ entries: [], you: { rank: 1, of: 1 } });
    expect(await listed(await player.named("Ada"))).toEqual(["Ada 3"]);
    expect(await listed(await player.named("Grace"))).toEqual(["Grace 3"]);
  });

  test("Hangman scores misses, and none at all is the best", async () => {
    const server = await ownServer();
    await winner(server, "Two", 2, { game: "hangman", day: TODAY });
    const { entries, you } = await (
      await winner(server, "None", 0, { game: "hangman", day: TODAY })
    ).get("/leaderboard?game=hangman");
    expect([entries.map((entry) => entry.name), you]).toEqual([["None", "Two"], { score: 0, rank: 1, of: 2 }]);
  });
});

test("the open board holds each player's best of the day, once", async () => {
  const server = await ownServer();
  const open = { game: "tiles", ranked: true, today: TODAY };
  const player = await server.player().named("Ada");
  await player.resign(await player.start(open));
  for (const score of [4, 2, 5]) await player.win(open, score);
  await player.resign(await player.start(open));
  await player.win({ game: "tiles" }, 1);
  expect(await player.get("/leaderboard?board=open")).toMatchObject({
    entries: [{ score: 2 }],
    you: { of: 1 },
    spread: [{ score: 2, players: 1 }],
  });
  expect(await listed(player)).toEqual([]);
  expect(await server.query("SELECT count(*) AS kept FROM games WHERE status <> 'playing'")).toEqual([{ kept: 5 }]);
});

describe("challenges", () => {
  test("each has its own board and one attempt, and its link shows nothing of the word", async () => {
    const server = await ownServer();
    const make = async (word) => (await server.player().ok("POST", "/challenges", { game: "hangman", word })).challenge;
    const [first, again, long] = [await make(" Jazz "), await make("jazz"), await make("elephants")];
    expect(again).not.toBe(first);
    expect(long).toHaveLength(first.length);

    const friend = await winner(server, "Friend", 3, { game: "hangman", challenge: first });
    expect(await friend.start({ game: "hangman", challenge: first })).toMatchObject({
      status: "won",
      answer: "jazz",
      ranked: true,
    });
    expect(await listed(friend, `&challenge=${first}`)).toEqual(["Friend 3"]);
    expect(await listed(friend, `&challenge=${again}`)).toEqual([]);
    expect((await friend.send("GET", `/leaderboard?challenge=${first.slice(0, -9)}`)).code).toBe("not_found");
    for (const settings of [
      { game: "tiles", challenge: first },
      { game: "hangman", challenge: first.slice(0, -1) },
    ]) {
      expect((await friend.send("POST", "/games", settings)).code).toBe("not_found");
    }
  });

  test("a word must be in the dictionary, fit the game and give no offence", async () => {
    const player = (await ownServer()).player();
    const codeFor = async (word) => (await player.send("POST", "/challenges", { game: "tiles", word })).code;
    const codes = await Promise.all(["qzqzq", "elephants", "ice cream", "bitch", "dagos", "class"].map(codeFor));
    expect(codes).toEqual(["not_a_word", "wrong_length", "not_letters", "not_a_word", "not_a_word", undefined]);
  });
});

describe("time limits", () => {
  async function begun(server) {
    const player = await server.player().named("Ada");
    const game = await player.guess(await player.start(DAILY), "frogs");
    return { player, game, answer: await server.answerOf(game) };
  }

  test("a daily begun in time can be finished for a week, unlisted", async () => {
    const server = await ownServer();
    const { player, game, answer } = await begun(server);
    await server.control({ now: "2027-01-02T11:59:00Z" });
    await server.cron();
    expect(await player.start(DAILY)).toEqual(game);
    expect((await player.guess(game, answer)).status).toBe("won");
    expect(await player.get(`/leaderboard?day=${TODAY}`)).toMatchObject({
      entries: [],
      you: null,
      spread: [],
      betterThan: null,
    });
  });

  test("after that it is lost, even before the cron has run", async () => {
    const server = await ownServer();
    const { player, game, answer } = await begun(server);
    await server.control({ now: "2027-01-02T12:01:00Z" });
    expect(await player.attempt(game, answer)).toMatchObject({
      code: "stale",
      body: { game: { status: "lost", timedOut: true, turns: game.turns } },
    });
  });

  test("a game that was given up in time did not time out", async () => {
    const server = await ownServer();
    const { player, game } = await begun(server);
    await player.resign(game);
    await server.control({ now: "2027-02-01T12:00:00Z" });
    expect(await player.get(`/games/${game.id}`)).not.toHaveProperty("timedOut");
  });

  test("while D1 is down, the archive does not open a day that could still be won", async () => {
    const server = await ownServer();
    const { player } = await begun(server);
    await server.control({ now: "2026-12-28T12:00:00Z" });
    expect((await player.send("POST", "/games", DAILY, { faults: { d1: ["down"] } })).code).toBe("unavailable");
  });

  test("a move is timed when its body has arrived, not its headers", async () => {
    const server = await ownServer();
    const { player, game, answer } = await begun(server);
    const body = JSON.stringify({ state: game.state, guess: answer });
    const slow = request(`${server.url}/api/games/${game.id}/guesses`, {
      method: "POST",
      headers: { cookie: player.cookie, "content-type": "application/json", "content-length": body.length },
    });
    slow.write(body.slice(0, 1));
    // Long enough for the Worker to have the headers.
    await setTimeout(300);
    await server.control({ now: "2026-12-28T12:30:00Z" });
    const [response] = await once(slow.end(body.slice(1)), "response");
    expect((await json(response)).status).toBe("won");
    expect((await player.get("/me/data")).results).toMatchObject([{ listed: 0 }]);
    expect((await player.get("/me/data")).results[0].millis).toBeGreaterThan(2 * 86_400_000);
  });

  test("a daily that was only looked at cannot be won with the archive's answer", async () => {
    const server = await ownServer();
    const player = server.player();
    const unplayed = await player.start(DAILY);
    await server.control({ now: "2026-12-28T12:00:00Z" });
    const { answer } = await player.resign(await player.start(DAILY));
    expect((await player.attempt(unplayed, answer)).code).toBe("not_found");
  });

  test("looking at a challenge does not start its week", async () => {
    const server = await ownServer();
    const player = server.player();
    const { challenge } = await player.facing("tiles", "crane");
    await server.control({ now: "2027-02-01T12:00:00Z" });
    const game = await player.guess(await player.start({ game: "tiles", challenge }), "cares");
    await server.cron();
    expect((await player.guess(game, "crane")).status).toBe("won");
  });

  test.each([
    ["a small site within a fifth of the free quota", 0, 250],
    ["a large site as fast as it grows", 50_000, 2500],
  ])("the cron clears the backlog of %s", async (_, stillOpen, closed) => {
    const server = await ownServer();
    await begun(server);
    await server.control({ now: "2027-01-02T12:01:00Z" });
    await server.query(
      `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 3000 + ?1)
       INSERT INTO games (player, id, board, day, opened_on, record, strict, turn, first_move_at)
       SELECT n, id, board, day, iif(n <= ?1, '2026-12-26', opened_on), '{}', strict, turn, first_move_at FROM copies, games`,
      stillOpen,
    );
    await server.cron();
    expect(await server.query("SELECT count(*) AS closed FROM games WHERE status = 'lost'")).toEqual([{ closed }]);
  });

  test("unplayed games count towards the cron's pace too", async () => {
    const server = await ownServer();
    await begun(server);
    await server.control({ now: "2027-01-02T12:01:00Z" });
    await server.query(
      `WITH RECURSIVE copies(n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM copies WHERE n < 1999)
       INSERT INTO games (player, id, board, day, opened_on, record, strict, turn, first_move_at)
       SELECT '0' || n, id, board, day, opened_on, record, strict, n % 2, first_move_at FROM copies, games`,
    );
    await server.cron();
    expect(await server.query("SELECT count(*) AS left FROM games WHERE status = 'playing'")).toEqual([{ left: 751 }]);
  });

  test("the cron closes abandoned games as lost, forgets unplayed ones and keeps results", async () => {
    const server = await ownServer();
    const { player, game } = await begun(server);
    const visitor = server.player();
    const unplayed = await visitor.start(DAILY);
    await winner(server, "Winner", 2);
    await server.control({ now: "2027-01-02T12:01:00Z" });
    await server.cron();
    await server.cron();

    expect(await server.query("SELECT status FROM games ORDER BY status")).toEqual([
      { status: "lost" },
      { status: "won" },
    ]);
    expect((await player.get("/me")).stats[0]).toMatchObject({ played: 1, won: 0 });
    expect(await player.get(`/games/${game.id}`)).toMatchObject({ status: "lost", timedOut: true, turns: game.turns });
    expect((await visitor.attempt(unplayed, "crane")).code).toBe("not_found");
    expect(await listed(player)).toEqual(["Winner 2"]);
  });
});
