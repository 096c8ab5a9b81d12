import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { played } from "../../worker/common/folding";
import { MODES } from "../../worker/engine/games/variant";
import { indexOf, TIER, tierOf } from "../../worker/engine/search/pool";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";
import { TRANSLATED } from "../support/catalogues";
import { ownServer, sharedServer } from "../support/fixtures";
import { openRoom } from "../support/rooms";
import { TODAY } from "../support/server";
import { lexiconOf, range, wordsOf } from "../support/words";
import FIRST_FOUR from "./fixtures/languages.json";

const server = sharedServer();

const OTHERS = LANGUAGE_CODES.filter((language) => language !== "en");

const firstAnswers = (language) =>
  FIRST_FOUR[language] ?? JSON.parse(readFileSync(new URL(`fixtures/languages/${language}.json`, import.meta.url)));

async function facing(player, language, game, word) {
  const { challenge } = await player.ok("POST", "/challenges", { game, language, word });
  return player.start({ game, challenge });
}

describe.each(OTHERS)("in %s", (language) => {
  const lexicon = lexiconOf(language);
  const answersOf = (length) => wordsOf(lexicon.current.list(length));

  test("there are two years of Tiles and of Hangman, each a familiar guess that is written as it is played", () => {
    expect(answersOf(5).length).toBeGreaterThanOrEqual(730);
    expect(range(6, 10).flatMap(answersOf).length).toBeGreaterThanOrEqual(730);
    const isSound = (word) =>
      tierOf(lexicon.dictionary(word.length), word) === TIER.familiar &&
      played(LANGUAGES[language], lexicon.spell(word)) === word;
    expect(lexicon.current.lengths.flatMap(answersOf).filter((word) => !isSound(word))).toEqual([]);
  });

  test("the first puzzles have their released answers", async () => {
    const player = server.player();
    for (const [game, answers] of Object.entries(firstAnswers(language)))
      expect((await player.resign(await player.start({ game, language, day: "2026-01-01" }))).answers).toEqual(answers);
  });

  test("each daily has its own attempt, board, stats, group table and archive", async () => {
    const own = await ownServer();
    const player = await own.player().named("Ada");
    const { id } = await player.ok("POST", "/groups", { name: "Family" });
    for (const game of ["tiles", "hangman", "quartet"]) {
      const start = await player.start({ game, language, day: TODAY });
      const answers = await own.answersOf(start);
      const end = await player.play(start, game === "hangman" ? new Set(answers[0]) : answers);
      expect(end).toMatchObject({ language, status: "won", number: 359 });
      expect(end.words).toEqual(answers.map((word) => ({ word, spelling: lexicon.spell(word), definitions: [] })));
      const winsIn = async (code) => [
        (await player.get(`/leaderboard?game=${game}&language=${code}`)).entries.length,
        (await player.get(`/me?language=${code}`)).stats.find((each) => each.game === game).won,
        (await player.get(`/groups/${id}?game=${game}&language=${code}`)).members[0].wins,
        Number(
          (await player.get(`/me/today?language=${code}`)).dailies.find((each) => each.game === game).status === "won",
        ),
        Number((await player.get(`/me/archive?game=${game}&language=${code}&month=2026-12`)).days[24].status === "won"),
      ];
      expect([await winsIn(language), await winsIn("en")]).toEqual([Array(5).fill(1), Array(5).fill(0)]);
    }
  });

  test("every mode takes a guess and ends with a word, at each length that it offers", async () => {
    const player = server.player();
    const { letters } = LANGUAGES[language].alphabet;
    for (const { game, evil, lengths } of (await player.get(`/options?language=${language}`)).modes)
      for (const { length } of lengths) {
        const start = await player.start({ game, evil, language, length });
        const end = await player.guess(start, game === "hangman" ? letters[0] : answersOf(length)[0]);
        const { answers } = end.status === "playing" ? await player.resign(end) : end;
        expect(answersOf(length)).toEqual(expect.arrayContaining(answers));
      }
  });

  test("a room, a set and a challenge are won by a word in its own capitals", async () => {
    const { casing } = LANGUAGES[language].alphabet;
    const shouted = (word) => lexicon.spell(word).replaceAll("ß", "ẞ").toLocaleUpperCase(casing);
    const own = await ownServer();
    const room = await openRoom(own, { language }, 1);
    await room.start();
    const [player] = room.players;
    const word = shouted(answersOf(5)[7]);
    const { code } = await room.host.ok("POST", "/sets", { title: word, game: "tiles", language, words: [{ word }] });
    await player.ok("POST", "/sets/join", { code, name: "Ada" });
    for (const game of [
      await room.enter(player),
      await player.start({ game: "tiles", set: code, index: 0 }),
      await facing(player, language, "tiles", word),
    ])
      expect(await player.guess(game, shouted(await own.answerOf(game)))).toMatchObject({ language, status: "won" });
  });

  test.each(MODES.filter((mode) => mode.evil))(
    "evil $game counts this language's words, and is reviewed",
    async (mode) => {
      const player = server.player();
      const start = await player.start({ ...mode, language, day: TODAY });
      const guess = mode.game === "tiles" ? answersOf(5)[7] : LANGUAGES[language].alphabet.letters.at(-1);
      const end = await player.resign(await player.guess(start, guess));
      const review = await player.ok("POST", `/games/${end.id}/review`, { state: end.state, turn: 1 });
      expect([review.before, review.after]).toEqual([answersOf(start.length).length, end.remaining]);
      expect(answersOf(start.length)).toContain(end.answer);
    },
  );
});

test.each([
  ["es", "casas comió niños tengo fuera"],
  ["fr", "étais mange cœurs yeux vont"],
  ["de", "Häuser ging Größe Autos läuft"],
  ["pt", "fazem ações pães foram irmãs"],
])("in %s, inflections are guesses", (language, forms) => {
  const words = forms.split(" ").map((written) => played(LANGUAGES[language], written));
  expect(words.filter((word) => indexOf(lexiconOf(language).dictionary(word.length), word) < 0)).toEqual([]);
});

test.each([
  ["es", "árbol", "A\u0301RBOL", "arbol"],
  ["es", "sueño", "suen\u0303o", "sueño"],
  ["fr", "cœur", "CŒUR", "coeur"],
  ["de", "Straße", "STRAẞE", "straße"],
  ["de", "Häuser", "ha\u0308user", "häuser"],
  ["pt", "ação", "acao", "acao"],
  ["tr", "ışık", "IŞIK", "ışık"],
  ["ru", "самолёт", "САМОЛЕТ", "самолет"],
  ["ru", "книга", "кни\u0301га", "книга"],
  ["el", "λόγος", "ΛΟΓΟΣ", "λογοσ"],
  ["el", "ταΐζω", "ταΐζω".toUpperCase(), "ταιζω"],
])("in %s, a challenge of %s carries its language, and is won by %s", async (language, spelling, typed, answer) => {
  const player = server.player();
  const end = await player.guess(await facing(player, language, "tiles", spelling), typed);
  expect(end).toMatchObject({ language, status: "won", answer, spelling, turns: [{ guess: answer }] });
});

test.each([
  ["es", "ç", "Ç"],
  ["fr", "ß", "ß"],
  ["de", "ø", "Ø"],
  ["pt", "7", "7"],
  ["pl", "v", "V"],
  ["ru", "a", "A"],
])("in %s, %s is refused by name", async (language, guess, name) => {
  const player = server.player();
  const { body } = await player.attempt(await player.start({ game: "hangman", language }), guess);
  expect(body.error).toEqual({ code: "not_letters", message: expect.stringContaining(`“${name}”`) });
});

test("a Turkish message has Turkish capitals", async () => {
  const player = server.player();
  const game = await player.guess(await facing(player, "tr", "tiles", "kitap"), "cisim");
  expect((await player.attempt(game, "CİSİM")).body.error.message).toBe("You have already tried CİSİM.");
});

test("Ñ is not N, in a strict mode too", async () => {
  const player = server.player();
  const { challenge } = await player.ok("POST", "/challenges", { game: "tiles", language: "es", word: "señor" });
  const game = await player.guess(await player.start({ game: "tiles", challenge, strict: "hard" }), "niñez");
  expect(game.grid).toEqual(["--GY-"]);
  expect((await player.attempt(game, "menor")).body.error.message).toBe("Hard mode: the third letter must be Ñ.");
});

test("a message is in English unless exactly another language is asked for", async () => {
  const message = async (asked) =>
    (await server.player().send("GET", "/nothing", undefined, { headers: { "accept-language": asked } })).body.error
      .message;
  expect(await message("es-ES,es;q=0.9")).toBe("There is nothing at this address.");
  expect(new Set(await Promise.all(TRANSLATED.map(message))).size).toBe(TRANSLATED.length);
});

test("the packs are not served, and an unknown language is refused with the known ones", async () => {
  expect((await fetch(`${server.url}/api/packs/es.bin`)).status).toBe(404);
  expect((await server.player().send("GET", "/options?language=xx")).body.error.message).toContain(
    LANGUAGE_CODES.join(", "),
  );
});

test("names: each language's worst words are refused, and its ordinary names are not", async () => {
  const codeFor = async (name) => (await server.player().send("PUT", "/me", { name })).code;
  for (const name of ["Gilipollas", "hijo de puta", "Enculé", "Hurensohn 88", "Caralho"])
    expect(await codeFor(name)).toBe("bad_name");
  for (const name of ["Concha Garcés", "Ana Pinto", "Constant Culioli", "Jürgen Möser", "Fagundes", "Putnam"])
    expect([name, await codeFor(name)]).toEqual([name, undefined]);
});
