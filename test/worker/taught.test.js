import { describe, expect, test } from "vitest";
import { tidyWord } from "../../worker/features/sets/written";
import { sharedServer } from "../support/fixtures";
import { recordOf } from "../support/server";

const server = sharedServer();

async function lesson(written, settings) {
  const [teacher, pupil] = [server.player(), server.player()];
  const words = written.map((word) => (word.word ? word : { word }));
  const set = { title: "Week 1", game: "hangman", words, ...settings };
  const { id, code } = await teacher.ok("POST", "/sets", set);
  const join = (name, more) => pupil.ok("POST", "/sets/join", { code, name, ...more });
  const first = await join("Sam");
  return { teacher, pupil, id, code, join, first, start: (index) => pupil.start({ game: set.game, set: code, index }) };
}

describe("words as they are taught", () => {
  test.each([
    ["cansado/a", "cansado"],
    ["cansado, -a", "cansado"],
    ["¿Cansado/a?", "¿cansado?"],
    ["content(e)", "content"],
    ["(se) laver", "laver"],
    ["el/la artista", "el artista"],
    ["el / la artista", "el artista"],
    ["el/la profesor/a", "el profesor"],
    ["el actor/la actriz", "el actor"],
    ["big / very large", "big"],
    ["(hello)", "(hello)"],
    ["น้ำ", "น้ำ"],
    ["می\u200cروم", "می\u200cروم"],
    ["元気？", "元気？"],
  ])("%s is played as %s", (spelling, word) => {
    const entry = tidyWord({ word: spelling }, "en");
    expect(entry).toEqual({ word, spelling, hint: "" });
    expect(tidyWord(entry, "en")).toEqual(entry);
  });

  test("what does not show is tidied away, and a spelling does not outlive its word", () => {
    expect(tidyWord({ word: " Ｃafe\u0301\u200d  ﬁn\u200b " }, "en").spelling).toBe("Café fin");
    expect(tidyWord({ word: "Paris", spelling: "Madrid" }, "en")).toMatchObject({
      word: "paris",
      spelling: "Paris",
    });
  });

  test("punctuation shows from the start, and the written form at the end", async () => {
    const words = ["¿Qué tal?", { word: "cansada", spelling: "cansado/a" }];
    const { teacher, pupil, id, code, start } = await lesson(words, { game: "tiles", language: "es" });
    const phrase = await start(0);
    expect(phrase).toMatchObject({ game: "hangman", pattern: "¿___ ___?" });
    expect(await pupil.play(phrase, "quetal")).toMatchObject({ status: "won", spelling: "¿Qué tal?" });
    expect(await pupil.guess(await start(1), "cansada")).toMatchObject({ status: "won", spelling: "cansado/a" });
    const kept = [
      { word: "¿qué tal?", spelling: "¿Qué tal?" },
      { word: "cansada", spelling: "cansado/a" },
    ];
    expect((await pupil.ok("POST", "/sets/open", { code })).current.progress).toMatchObject(kept);
    expect((await teacher.get(`/sets/${id}/results`)).words).toMatchObject(kept);
  });

  test("names, loan words and words with a rude part are kept as written", async () => {
    const words = ["Madrid", "café", "blue tit", "Homo sapiens", "Scunthorpe", "shitake", "pussy willow"];
    const { teacher, pupil, id, start } = await lesson(words);
    expect((await teacher.get(`/sets/${id}`)).words.map(({ spelling }) => spelling)).toEqual(words);
    expect(await pupil.play(await start(1), "cafe")).toMatchObject({ answer: "cafe", spelling: "café" });
    const rude = ["Fuck!", "fuck you", "motherfucker"].map((word) => ({ word }));
    const { verdicts } = await teacher.ok("POST", "/sets/check", { game: "hangman", words: rude });
    expect(verdicts.map(({ fault }) => fault)).toEqual(rude.map(() => "This word may offend."));
  });

  test("only a word whose spelling was not kept takes the dictionary's capital", async () => {
    const { pupil, id, start } = await lesson(["haus", "haus"], { language: "de" });
    await server.query("UPDATE set_words SET spelling = NULL WHERE set_id = ? AND position = 1", id);
    expect((await pupil.resign(await start(0))).spelling).toBe("haus");
    expect((await pupil.resign(await start(1))).spelling).toBe("Haus");
  });

  test("another language is for Spell, where every word is sealed to one size", async () => {
    const words = [
      "и",
      "й",
      "𞤢".repeat(30),
      { word: "𞤣".repeat(30), spelling: `(${"𞤢".repeat(29)})${"𞤣".repeat(29)}` },
    ];
    const { teacher, start } = await lesson(words, { game: "spell", language: "other" });
    const games = await Promise.all(words.map((_, index) => start(index)));
    expect(new Set(games.map(({ state }) => recordOf(state).set.sealed.length)).size).toBe(1);
    const tiles = { title: "Other", game: "tiles", language: "other", words: [{ word: "cat" }] };
    expect((await teacher.send("POST", "/sets", tiles)).body.error.message).toContain("Only Spell");
  });
});

describe("pupils", () => {
  test("are named as on a register, in sets and rooms, but not on public boards", async () => {
    const { teacher, pupil, join } = await lesson(["cat"]);
    const room = await teacher.ok("POST", "/rooms", { game: "tiles" });
    for (const name of ["María José Fernández López", "Sam (Y4)", "Ana & Leo", "Lee, Kim"]) {
      expect((await join(name)).name).toBe(name);
      expect((await pupil.ok("POST", `/rooms/${room.code}/join`, { name })).players).toMatchObject([{ name }]);
      expect((await pupil.send("PUT", "/me", { name })).code).toBe("bad_name");
    }
    for (const name of ["=Sam", "<b>Sam", "Sam#1", "x".repeat(41)])
      expect((await pupil.send("POST", `/rooms/${room.code}/join`, { name })).code).toBe("bad_name");
  });

  test("a second Sam on one device has a row, told apart in a CSV that suits its language's Excel", async () => {
    const { teacher, pupil, id, code, join, first } = await lesson(["¡Hola!"]);
    const second = await join("Sam", { another: true });
    expect(second.pupil).not.toBe(first.pupil);
    expect((await join("sam")).pupil).toBe(first.pupil);
    expect(await pupil.get("/me/pupils")).toMatchObject({ shared: true, pupils: [{ code }, { code }] });
    for (const [language, separator] of Object.entries({ en: ",", de: ";", fr: ";" })) {
      const headers = { cookie: teacher.cookie, "Accept-Language": language };
      const csv = await (await fetch(`${server.url}/api/sets/${id}/results?format=csv`, { headers })).text();
      const [header, ...rows] = csv
        .trim()
        .split("\r\n")
        .map((line) => line.split(separator));
      expect(header[2]).toBe("¡Hola!");
      expect(rows.map(([name]) => name)).toEqual(
        [first, second].map((sam) => `Sam #${sam.pupil.slice(0, 4).toUpperCase()}`),
      );
    }
  });
});
