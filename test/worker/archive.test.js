import { expect, test } from "vitest";
import { sharedServer } from "../support/fixtures";

const server = sharedServer();
const PAST = { game: "tiles", day: "2026-04-01", archive: "resume" };
const DOWN = { faults: { d1: ["down"] } };

const resume = (player, { id, state }) => player.ok("POST", `/games/${id}/resume`, { state });
const calendarDay = async (player) => (await player.get("/me/archive?month=2026-04")).days[0];

test.each(["resume", "again"])("a day that two devices opened with %s is one game", async (archive) => {
  const player = server.player();
  if (archive === "again") await player.win(PAST, 4);
  const [phone, laptop] = [await player.start({ ...PAST, archive }), await player.start({ ...PAST, archive })];
  const game = await player.guess(phone, "cares");
  expect(await player.attempt(laptop, "mints")).toMatchObject({ code: "stale", body: { game } });
  expect(await player.start(PAST)).toEqual(game);
});

test("a board left blank overnight overwrites nothing, even after a win and a replay elsewhere", async () => {
  const player = server.player();
  const blank = await player.start(PAST);
  await player.win(PAST, 3);
  const replay = await player.guess(await player.start({ ...PAST, archive: "again" }), "cares");
  await resume(player, blank);
  expect(await player.attempt(blank, "cares")).toMatchObject({ code: "stale", body: { game: replay } });
  expect(await calendarDay(player)).toMatchObject({ status: "won", score: 3, id: replay.id });
});

test("games that were each asked for as new can be played side by side", async () => {
  const player = server.player();
  let games = [await player.start({ ...PAST, archive: null }), await player.start({ ...PAST, archive: null })];
  for (const guess of ["cares", "mints"]) games = await Promise.all(games.map((game) => player.guess(game, guess)));
  expect(games.map(({ turns }) => turns.length)).toEqual([2, 2]);
});

test("moves made while D1 is down are unsaved, and reach it with the next move or when sent again", async () => {
  const player = server.player();
  const unsaved = await player.guess(await player.guess(await player.start(PAST), "cares"), "mints", DOWN);
  expect(unsaved.unsaved).toBe(true);
  const saved = await player.guess(unsaved, "bulks");
  expect([saved.unsaved, await player.start(PAST)]).toEqual([undefined, saved]);

  const end = await player.guess(saved, await server.answerOf(saved), DOWN);
  expect([end.unsaved, (await calendarDay(player)).status]).toEqual([true, "playing"]);
  expect(await resume(player, end)).toEqual({ ...end, unsaved: undefined });
  expect(await calendarDay(player)).toMatchObject({ status: "won", score: 4, id: end.id });
});

test("an unsaved win is kept as the best, though another device has played on", async () => {
  const player = server.player();
  const begun = await player.guess(await player.start(PAST), "cares");
  const won = await player.guess(begun, await server.answerOf(begun), DOWN);
  await player.resign(await player.guess(begun, "mints"));
  await resume(player, won);
  expect(await calendarDay(player)).toMatchObject({ status: "won", score: 2 });
});

test("a replay that was begun while D1 was down is kept once it is sent again", async () => {
  const player = server.player();
  await player.win(PAST, 3);
  const replay = await player.guess(await player.start({ ...PAST, archive: "again" }, DOWN), "cares", DOWN);
  await resume(player, replay);
  expect(await player.start(PAST)).toEqual({ ...replay, unsaved: undefined });
});
