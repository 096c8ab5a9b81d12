import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { deriveKeys } from "../../worker/keys/keys";
import { dailyWords } from "../../worker/match/deal";
import { answersOf, openGame } from "../../worker/match/open-game";
import { step } from "../../worker/match/step";
import { readRecord } from "../../worker/match/stored-record";
import {
  ownServer,
  serverFromV1,
  serverFromV2,
  serverFromV3,
  serverFromV4,
  V1,
  V2,
  V3,
  V4,
  V4_ROOMS,
} from "../support/fixtures";
import { recordOf } from "../support/server";
import { lexicon } from "../support/words";
import YEAR from "./fixtures/v1-year.json";

test("version 1's signed games open whole under its cookie, and can be played to the end", async () => {
  const server = await serverFromV1();
  const player = server.player(V1.cookie);
  for (const { state, definitions: _, definitionSource: _source, ...released } of Object.values(V1.games)) {
    // Version 1 counted only the adversary's share of a ranked evil game's words.
    const { remaining: _fitting, remainingByTurn: _counts, ...uncounted } = released;
    const game = released.evil && (released.ranked || released.day) ? uncounted : released;
    expect(await player.get(`/games/${game.id}`)).toMatchObject(game);
    expect(await player.ok("POST", `/games/${game.id}/resume`, { state })).toMatchObject(game);
  }
  for (const game of Object.values(V1.games).filter(({ status }) => status === "playing")) {
    expect(await player.resign(game)).toMatchObject({ status: "lost", turns: game.turns });
  }
});

test("version 1's database gives the same stats, boards, group and past answers", async () => {
  const server = await serverFromV1();
  const player = server.player(V1.cookie);
  for (const [path, reply] of Object.entries(V1.replies)) {
    const now = await player.get(path);
    // Later games follow version 1's four modes.
    expect({ ...now, stats: now.stats?.slice(0, 4), dailies: now.dailies?.slice(0, 4) }).toMatchObject(reply);
  }
  for (const { game, day, answer } of V1.dailies)
    expect((await player.resign(await player.start({ game, day }))).answer).toBe(answer);
  expect((await player.start({ game: "tiles", day: "2026-12-25" })).id).toBe(V1.games["a won daily"].id);
});

test("version 1's links still work", async () => {
  const player = (await serverFromV1()).player();
  const game = await player.start({ game: "tiles", challenge: V1.games["a challenge in play"].challenge });
  expect((await player.guess(game, "jazzy")).status).toBe("won");
  expect(await player.ok("POST", "/groups/join", { invite: V1.invite })).toMatchObject({ name: "Family", size: 2 });
  expect(await player.ok("POST", "/recovery", { secret: V1.recovery, replace: true })).toEqual({ name: "José" });
});

test("version 2's database gives the same replies under a cookie of either key, and its links work", async () => {
  const server = await serverFromV2();
  for (const cookie of [V2.cookie, V2.firstCookie])
    for (const [path, reply] of Object.entries(V2.replies))
      expect(await server.player(cookie).get(path)).toMatchObject(reply);

  const player = server.player();
  const game = await player.start({ game: "tiles", language: "de", challenge: V2.challenge });
  expect((await player.guess(game, "größe")).status).toBe("won");
  expect(await player.ok("POST", "/sets/join", { code: V2.code, name: "Bo" })).toMatchObject({ title: "Semana 1" });
  expect(await player.ok("POST", "/recovery", { secret: V2.recovery, replace: true })).toEqual({ name: "José" });
});

test("an archive ending that was left waiting in KV reaches D1", async () => {
  const server = await serverFromV3();
  const player = server.player(V3.cookie);
  const blank = await player.start({ game: "tiles", day: "2026-04-01" });
  const record = { ...recordOf(blank.state), turns: [{ guess: await server.answerOf(blank), reply: 242 }] };
  await server.kv.put(`owed:${record.player}`, JSON.stringify([{ record, movedAt: 1 }]));
  expect((await player.get("/me/archive?month=2026-04")).days[0]).toMatchObject({ status: "won", id: blank.id });
  await server.control();
  expect(await server.kv.get(`owed:${record.player}`)).toBeNull();
});

test("version 3's database gives the same replies", async () => {
  const player = (await serverFromV3()).player(V3.cookie);
  for (const [path, reply] of Object.entries(V3.replies)) expect(await player.get(path)).toMatchObject(reply);
});

test("version 4's database gives the same replies, and keeps its frames and its accepted and suggested words", async () => {
  const OPERATOR_KEY = "a key for the desk, in tests";
  const server = await serverFromV4({ bindings: { OPERATOR_KEY } });
  const player = server.player(V4.cookie);
  for (const [path, reply] of Object.entries(V4.replies)) expect(await player.get(path)).toMatchObject(reply);
  const { state: _, ...game } = V4.frame.game;
  const headers = { "frame-token": V4.frame.token };
  expect(await server.player().get(`/games/${game.id}`, { headers })).toMatchObject(game);
  expect(await player.get("/operator/guesses", { headers: { authorization: `Bearer ${OPERATOR_KEY}` } })).toMatchObject(
    {
      suggested: [{ language: "it", word: "zazai", players: 1 }],
      accepted: [{ language: "en", word: "zuzui" }],
    },
  );
});

test("version 4's rooms go on from mid-round, and file the results that they still held", async () => {
  const { now, race, vote, lesson } = V4_ROOMS;
  const server = await serverFromV4({ now });
  for (const { code, entries, views } of [race, vote, lesson]) {
    await server.room(code, "restore", entries);
    for (const [cookie, view] of Object.entries(views))
      expect(await server.player(cookie).get(`/rooms/${code}`)).toMatchObject(view);
  }

  const racer = server.player(race.cookie);
  const { state: _, ...begun } = race.game;
  expect(await racer.start({ game: "tiles", room: race.code })).toMatchObject(begun);
  expect(await racer.guess(race.game, race.answer)).toMatchObject({ status: "won", score: 2 });
  await server.control();
  const { players } = await server.player(V4.cookie).get(`/sets/${lesson.set}/results`);
  // Two rows were in the database already.
  expect(players.map(({ name, games }) => `${name}: ${games[0].guesses}`).toSorted()).toEqual([
    "Player 1: cares,crane",
    "Player 1: crane",
    "Player 2: mints",
    "Player 2: mints",
  ]);

  const { shared } = await server.player(vote.cookie).ok("POST", `/rooms/${vote.code}/votes`, { guess: "moist" });
  expect(shared.game.turns).toEqual(vote.turnsAfter);
});

test.each([
  [2, V2, serverFromV2],
  [3, V3, serverFromV3],
  [4, V4, serverFromV4],
])("version %i's games open whole, and keep their answers", async (_, { cookie, games, answers }, restore) => {
  const player = (await restore()).player(cookie);
  for (const [name, { state, ...released }] of Object.entries(games)) {
    expect(await player.get(`/games/${released.id}`)).toMatchObject(released);
    const game = await player.ok("POST", `/games/${released.id}/resume`, { state });
    expect(game).toMatchObject(released);
    const { words } = game.status === "playing" ? await player.resign(game) : game;
    expect(words.map((word) => word.spelling)).toEqual(answers[name]);
  }
});

// An evil daily's answer is the word that it names on giving up after one fixed guess.
test.each(YEAR.modes)(
  "a year of $game dailies, evil: $evil, has version 1's answers",
  async ({ game, evil, guess, answers }) => {
    // A few days go through the Worker, and the whole year through the code that deals for it.
    const player = (await ownServer({ secret: YEAR.secret })).player();
    const keys = await deriveKeys(YEAR.secret);
    const year = answers.split(" ");
    let record;
    for (const offset of [0, 100, 300]) {
      const start = await player.start({ game, evil, day: addDays(YEAR.firstDay, offset) });
      expect((await player.resign(evil ? await player.guess(start, guess) : start)).answer).toBe(year[offset]);
      record = recordOf(start.state);
    }
    const dealt = [];
    for (const day of year.map((_, offset) => addDays(YEAR.firstDay, offset))) {
      const [{ length }] = await dailyWords(keys, lexicon.current, record, day);
      const opened = await openGame({ keys, lexicon }, readRecord({ ...record, day, date: day, length }));
      dealt.push(...answersOf(evil ? step(opened, { kind: "guess", typed: guess }).game : opened));
    }
    expect(dealt).toEqual(year);
  },
);
