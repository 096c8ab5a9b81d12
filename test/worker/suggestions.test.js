import { expect, test } from "vitest";
import { DAILY, sharedServer } from "../support/fixtures";
import { LETTERS } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const server = sharedServer({ bindings: { OPERATOR_KEY } });

const desk = (method, path, body) =>
  server
    .player()
    .ok(method, `/operator/guesses${path}`, body, { headers: { authorization: `Bearer ${OPERATOR_KEY}` } });

const suggestedIn = async (language) =>
  (await desk("GET", "")).suggested
    .filter((each) => each.language === language)
    .map(({ word, players }) => `${word} ${players}`);

test("a suggested word that the operator accepts is a guess in that language, and never an answer", async () => {
  const [ada, ben] = [server.player(), server.player()];
  const game = await ada.start({ ...DAILY, language: "es" });
  expect((await ada.attempt(game, "zuzui")).code).toBe("not_a_word");
  for (const [player, word] of [
    [ada, "zuzui"],
    [ada, "ZUZUÍ "],
    [ben, "zuzui"],
    [ben, "zazai"],
    [ben, "perro"],
  ])
    await player.ok("POST", "/suggestions", { language: "es", word });
  expect(await suggestedIn("es")).toEqual(["zuzui 2", "zazai 1"]);

  await desk("PUT", "", { language: "es", word: "zuzui" });
  await desk("DELETE", "?language=es&word=zazai");
  await ben.ok("POST", "/suggestions", { language: "es", word: "zuzui" });
  expect(await suggestedIn("es")).toEqual([]);
  const played = await ada.guess(game, "Zuzuí");
  expect(played.turns).toMatchObject([{ guess: "zuzui" }]);
  const evil = await ada.guess(await ada.start({ game: "tiles", evil: true, language: "es" }), "zuzui");
  expect(evil.remaining).toBeGreaterThan(0);
  expect((await ada.attempt(await ada.start(DAILY), "zuzui")).code).toBe("not_a_word");
  expect((await ada.send("POST", "/challenges", { game: "tiles", language: "es", word: "zuzui" })).code).toBe(
    "not_a_word",
  );

  await desk("DELETE", "?language=es&word=zuzui");
  expect((await ben.attempt(await ben.start({ ...DAILY, language: "es" }), "zuzui")).code).toBe("not_a_word");
  const { id, state } = await ada.resign(played);
  expect((await ada.ok("POST", `/games/${id}/reviews`, { state })).reviews).toMatchObject([{ guess: "zuzui" }]);
});

test("a player's latest 20 are kept, take no place from their reports, and go with their data", async () => {
  const ada = server.player();
  for (const letter of LETTERS) await ada.ok("POST", "/suggestions", { language: "fr", word: `zzz${letter}` });
  expect(await suggestedIn("fr")).toHaveLength(20);
  expect(await suggestedIn("fr")).toContain("zzzz 1");
  const { code } = await ada.ok("POST", "/sets", { title: "Ours", game: "tiles", words: [{ word: "crane" }] });
  await ada.ok("POST", "/reports", { set: code });
  await ada.ok("DELETE", "/me");
  expect(await suggestedIn("fr")).toEqual([]);
});

test("what could be no guess is refused, and only the operator accepts", async () => {
  const codes = ["no", "x".repeat(5000), "<b>hi"].map(
    async (word) => (await server.player().send("POST", "/suggestions", { word })).code,
  );
  expect(await Promise.all(codes)).toEqual(["wrong_length", "wrong_length", "not_letters"]);
  expect((await server.player().send("PUT", "/operator/guesses", { word: "zuzui" })).code).toBe("unauthorized");
});
