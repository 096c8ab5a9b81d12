import { sign } from "hono/jwt";
import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { deriveKeys } from "../../worker/keys/keys";
import { DAILY, ownServer } from "../support/fixtures";
import { answersUnder, recordOf, TODAY } from "../support/server";
import { lexicon, range } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const DESK = { headers: { authorization: `Bearer ${OPERATOR_KEY}` } };
/** At noon UTC, tomorrow is already live in the far east. */
const FIRST_NEW_DAY = addDays(TODAY, 2);

const changeTo = (server, GAME_SECRET, OLD_GAME_SECRETS) =>
  server.control({ variables: { GAME_SECRET, OLD_GAME_SECRETS, OPERATOR_KEY } });

async function answerUnder(secret, { state }) {
  return (await answersUnder(await deriveKeys(secret), recordOf(state), lexicon))[0];
}

const forge = async (secret, record) => {
  const keys = await deriveKeys(secret);
  return { id: record.id, state: await sign({ ...record, keyId: keys.id }, keys.state, "HS256") };
};

async function answerOn(server, day) {
  const player = server.player();
  return (await player.resign(await player.start({ game: "tiles", day }))).answer;
}

test("through two changes from a generated key, a player keeps everything and gains no attempt", async () => {
  const server = await ownServer({ secret: null });
  const ada = await server.player().named("Ada");
  const won = await ada.win(DAILY, 2);
  const playing = [];
  for (const settings of [
    { game: "hangman", day: TODAY },
    { game: "hangman", evil: true },
    { game: "hangman", ranked: true },
  ])
    playing.push(await ada.guess(await ada.start(settings), "e"));
  const { code } = await ada.ok("POST", "/sets", { title: "Week 1", game: "hangman", words: [{ word: "river" }] });
  await ada.ok("POST", "/sets/join", { code, name: "Ada" });
  playing.push(await ada.guess(await ada.start({ game: "hangman", set: code, index: 0 }), "e"));
  const { challenge } = await server.player().ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const lost = await ada.resign(await ada.start({ game: "tiles", challenge }));
  const { invite } = await ada.ok("POST", "/groups", { name: "Family" });
  const link = await ada.ok("POST", "/recovery/link", {});
  const days = ["2026-03-01", TODAY, addDays(TODAY, 1)];
  const answers = await Promise.all(days.map((day) => answerOn(server, day)));
  const [data, firstCookie] = [await ada.get("/me/data"), ada.cookie];

  for (const [secret, old] of [["second"], ["third", " second ,"]]) {
    await changeTo(server, secret, old);
    const [returning, before] = [server.player(firstCookie), ada.cookie];
    expect([await ada.get("/me/data"), await returning.get("/me/data")]).toEqual([data, data]);
    expect([ada.cookie === before, ada.cookie === returning.cookie]).toEqual([false, true]);
    expect([await ada.start(DAILY), await ada.start({ game: "tiles", challenge })]).toEqual([won, lost]);
    expect(await Promise.all(days.map((day) => answerOn(server, day)))).toEqual(answers);
    expect(await server.player().ok("POST", "/recovery", link)).toEqual({ name: "Ada" });
    expect((await server.player().ok("POST", "/groups/preview", { invite })).name).toBe("Family");
  }
  for (const game of playing) expect((await ada.guess(game, "z")).turns.slice(0, 1)).toEqual(game.turns);
});

test("the old key tells nothing about what is new, and what it signs is no use there", async () => {
  const server = await ownServer({ secret: "leaked" });
  await server.player().get("/health");
  await changeTo(server, "fresh", "leaked");
  const cheat = await server.player().named("Mallory");
  const free = await Promise.all(range(1, 5).map(() => cheat.start({ game: "tiles", ranked: true })));
  const live = await cheat.start(DAILY);
  const { challenge } = await server.player().ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const challenged = await cheat.start({ game: "tiles", challenge });
  expect(
    (
      await cheat.send(
        "POST",
        `/games/${challenged.id}/resign`,
        await forge("leaked", { ...recordOf(challenged.state), ranked: false }),
      )
    ).code,
  ).toBe("bad_state");

  const moved = await forge("leaked", { ...recordOf(live.state), day: FIRST_NEW_DAY, date: FIRST_NEW_DAY });
  await server.control({ now: `${FIRST_NEW_DAY}T00:00:00Z` });
  const daily = await cheat.start({ game: "tiles", day: FIRST_NEW_DAY });
  for (const forged of [
    moved,
    ...(await Promise.all([free[0], daily].map((game) => forge("leaked", recordOf(game.state))))),
  ])
    expect((await cheat.attempt(forged, await answerUnder("leaked", forged))).code).toBe("stale");
  for (const game of [...free, daily]) expect((await cheat.resign(game)).answer).toBe(await answerUnder("fresh", game));
  expect((await cheat.resign(live)).answer).toBe(await answerUnder("leaked", live));
});

test("a missing, mistyped or reused key is a clear error that loses nothing", async () => {
  const server = await ownServer({ secret: "first" });
  const ada = await server.player().named("Ada");
  const refusal = async (...secrets) => {
    await changeTo(server, ...secrets);
    const { status, body, headers } = await ada.send("POST", "/games", DAILY);
    return `${status} ${headers.get("set-cookie")} ${body.error.message}`;
  };
  for (const old of [undefined, "frist"]) expect(await refusal("second", old)).toMatch(/^503 null .*OLD_GAME_SECRETS/);
  expect(await server.query("SELECT * FROM key_changes")).toEqual([]);
  await changeTo(server, "second", "first");
  expect((await ada.get("/me")).name).toBe("Ada");
  expect(await refusal("first", "second")).toMatch(/^503 null .*has been replaced/);
  expect(await refusal(undefined, "first,second")).toMatch(/^503 null .*is not set/);
});

test("an isolate that still has the old key takes nobody's identity, and deals no new day", async () => {
  const server = await ownServer({ secret: "first", isolates: 3 });
  const [old, alsoOld] = [0, 1].map((isolate) => ({ faults: { isolate } }));
  const changed = { faults: { isolate: 2, secrets: { GAME_SECRET: "second", OLD_GAME_SECRETS: "first" } } };
  const ada = await server.player().named("Ada");
  await server.player().get("/health", alsoOld);
  const begun = await ada.guess(await ada.start(DAILY, old), "cares", old);
  await server.player().get("/health", changed);

  const next = await ada.guess(await ada.guess(begun, "mints", old), "bulks", changed);
  const { cookie } = ada;
  expect([(await ada.send("POST", "/games", DAILY, old)).code, ada.cookie]).toEqual(["unavailable", cookie]);
  expect(await ada.start(DAILY, changed)).toEqual(next);
  await server.control({ now: `${FIRST_NEW_DAY}T00:00:00Z` });
  expect((await server.player().send("POST", "/games", { game: "tiles", day: FIRST_NEW_DAY }, alsoOld)).code).toBe(
    "unavailable",
  );
});

test("the desk says who has not come back, and ends the exchange; a recovery link still works", async () => {
  const server = await ownServer({ secret: "first" });
  const [back, away] = [await server.player().named("Back"), await server.player().named("Away")];
  const link = await away.ok("POST", "/recovery/link", {});
  await changeTo(server, "second", "first");
  await back.get("/me");
  await server.control();
  const desk = server.player();
  expect((await desk.get("/operator/key", DESK)).change).toMatchObject({
    firstDay: FIRST_NEW_DAY,
    players: 2,
    waiting: 1,
    exchanging: true,
  });
  await desk.ok("PUT", "/operator/key", { exchanging: false }, DESK);
  expect([(await back.get("/me")).name, (await away.get("/me")).name]).toEqual(["Back", null]);
  expect(await away.ok("POST", "/recovery", link)).toEqual({ name: "Away" });
});

const setExchanging = (server, exchanging) => server.player().ok("PUT", "/operator/key", { exchanging }, DESK);

async function teacherAt(server) {
  const teacher = server.player();
  const set = await teacher.ok("POST", "/sets", { title: "Week 1", game: "hangman", words: [{ word: "river" }] });
  return Object.assign(teacher, set);
}

test("the desk counts everyone with something to lose, and each return once", async () => {
  const server = await ownServer({ secret: "first" });
  const [teacher, leaver] = [await teacherAt(server), await server.player().named("Leaver")];
  const [pupil, guesser, visitor] = range(1, 3).map(() => server.player());
  await pupil.ok("POST", "/sets/join", { code: teacher.code, name: "Ana" });
  await guesser.guess(await guesser.start(DAILY), "cares");
  await visitor.start(DAILY);
  const link = await teacher.ok("POST", "/recovery/link", {});
  await changeTo(server, "second", "first");
  const counts = async () => (await server.player().get("/operator/key", DESK)).change;
  expect(await counts()).toMatchObject({ players: 4, waiting: 4, countedAll: true });

  const visitorsOther = server.player(visitor.cookie);
  await visitor.named("Late");
  await visitorsOther.get("/me");
  await leaver.ok("DELETE", "/me");
  await server.player().ok("POST", "/recovery", link);
  await teacher.get("/me");
  expect(await counts()).toMatchObject({ players: 4, waiting: 2 });
});

test("Resume brings back those who loaded the page meanwhile, and asks any who would leave something behind", async () => {
  const server = await ownServer({ secret: "first" });
  const [teacher, ada] = [await teacherAt(server), await server.player().named("Ada")];
  await changeTo(server, "second", "first");
  await setExchanging(server, false);
  for (const _ of "12") await teacher.start(DAILY);
  await ada.named("Stand-in");
  const former = { secret: "former" };
  expect([(await teacher.get("/sets")).sets, (await ada.get("/me/today")).canResume]).toEqual([[], undefined]);
  expect((await ada.send("POST", "/recovery", { ...former, replace: true })).code).toBe("not_found");

  await setExchanging(server, true);
  expect((await teacher.get("/sets")).sets).toMatchObject([{ title: "Week 1" }]);
  expect(await ada.get("/me/today")).toMatchObject({ name: "Stand-in", canResume: true });
  expect(await ada.ok("POST", "/recovery/preview", former)).toEqual({
    name: "Ada",
    isYou: false,
    replacesHistory: true,
  });
  await ada.ok("POST", "/recovery", { ...former, replace: true });
  expect((await setExchanging(server, false)).change.waiting).toBe(0);
  expect([(await teacher.get("/sets")).sets.length, (await ada.get("/me")).name]).toEqual([1, "Ada"]);
});
