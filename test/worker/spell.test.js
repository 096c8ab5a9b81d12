import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { LONGEST_HINT, LONGEST_PHRASE, LONGEST_SPELLING, MOST_PUPILS } from "../../worker/common/limits";
import { LONGEST_TRY } from "../../worker/engine/games/spell";
import { sharedServer } from "../support/fixtures";
import { openRoom } from "../support/rooms";
import { TODAY } from "../support/server";
import { range } from "../support/words";

const server = sharedServer();

const WORDS = [{ word: "Février", hint: "after January" }, { word: "rhythm" }];

async function lesson(settings) {
  const teacher = server.player();
  const { id, code } = await teacher.ok("POST", "/sets", { title: "Week 1", game: "spell", words: WORDS, ...settings });
  async function pupil(name = "Ana") {
    const player = server.player();
    await player.ok("POST", "/sets/join", { code, name });
    return { ...player, word: (index, more) => player.start({ game: "spell", set: code, index, ...more }) };
  }
  return { teacher, id, code, pupil };
}

describe("a set", () => {
  test("keeps no line, which only a daily has", async () => {
    const ana = await (await lesson({ words: [{ word: "rhythm", line: "語".repeat(140) }] })).pupil();
    const won = await ana.guess(await ana.word(0), "rhythm");
    expect([won.status, won.line]).toEqual(["won", undefined]);
  });

  test("gives three tries, of which an empty, repeated or overlong guess is none, and then practice", async () => {
    const ana = await (await lesson({ language: "fr" })).pupil();
    const start = await ana.word(0);
    expect(start).toMatchObject({ game: "spell", language: "fr", hint: "after January", length: 7, limit: 3 });
    expect(start.jumble).toBeUndefined();
    const game = await ana.guess(start, "Fevrie");
    expect(game.turns).toEqual([
      { guess: "fevrie", marks: ["correct", "present", "correct", "correct", "correct", "correct"], gaps: [6] },
    ]);
    const refused = [" \u200b", " FEVRIE ", "e".repeat(LONGEST_TRY + 1), "ﷺ".repeat(200)];
    expect(await Promise.all(refused.map(async (guess) => (await ana.attempt(game, guess)).code))).toEqual([
      "wrong_length",
      "already_guessed",
      "wrong_length",
      "wrong_length",
    ]);
    const won = await ana.guess(game, " FE\u0301VRIER ");
    expect(won).toMatchObject({ status: "won", score: 2, grid: ["-G"], answer: "février", spelling: "Février" });

    const lost = await ana.play(await ana.word(0, { practice: true }), ["a", "b", "c"]);
    expect(lost).toMatchObject({ status: "lost", ranked: false, score: 3, answer: "février" });
    expect(await ana.word(0)).toMatchObject({ status: "won", score: 2 });
  });

  test("plays any script, and the first of a word's alternatives", async () => {
    const words = [{ word: "İyi" }, { word: "Irmak" }, { word: "مدرسة" }, { word: "猫" }, { word: "cansado/a" }];
    const ana = await (await lesson({ language: "other", words })).pupil();
    for (const [index, guess] of ["iyi", "ırmak", "مدرسة", "猫", "Cansado"].entries())
      expect(await ana.guess(await ana.word(index, { language: "other" }), guess)).toMatchObject({
        status: "won",
        language: "other",
        spelling: words[index].word,
      });
  });

  test("jumbles a word for as long as it has no hint, in one way for an attempt", async () => {
    const { teacher, id, pupil } = await lesson({ words: [{ word: "photosynthesis" }, { word: "cat", hint: "Cat!" }] });
    const [ana, ben] = [await pupil(), await pupil("Ben")];
    const start = await ana.word(0);
    expect([...start.jumble].toSorted()).toEqual([..."photosynthesis"].toSorted());
    const later = [await ana.guess(start, "x"), await ana.word(0), await ana.get(`/games/${start.id}`)];
    expect(later.map(({ jumble }) => jumble)).toEqual(Array(3).fill(start.jumble));
    expect((await ben.word(0)).jumble).not.toBe(start.jumble);
    expect((await ben.word(1)).jumble).toHaveLength(3);
    await teacher.ok("PATCH", `/sets/${id}`, { index: 0, hint: "what leaves do" });
    expect((await ana.word(0)).jumble).toBeUndefined();
  });

  test("has room in a state for the longest word, hint and guesses", async () => {
    const word = `${"𐐨𐐩".repeat(LONGEST_PHRASE / 2)}(${"𐐪".repeat(LONGEST_SPELLING - LONGEST_PHRASE - 2)})`;
    const words = [{ word, hint: "🦊".repeat(LONGEST_HINT) }];
    const ana = await (await lesson({ language: "other", words })).pupil();
    const guesses = ["🍎", "🍐", "🍊"].map((fruit) => fruit.repeat(LONGEST_TRY));
    const { id, state } = await ana.play(await ana.word(0), guesses);
    expect((await ana.ok("POST", `/games/${id}/resume`, { state })).turns.map(({ guess }) => guess)).toEqual(guesses);
  });
});

test("Spell is refused wherever there is no set, and is in no list", async () => {
  const player = server.player();
  const { code } = await lesson();
  const game = "spell";
  const requests = [
    ...[{}, { day: TODAY }, { ranked: true }, { challenge: "x" }].map((more) => ["POST", "/games", { game, ...more }]),
    ["POST", "/rooms", { game }],
    ["POST", "/challenges", { game, word: "rhythm" }],
    ["POST", "/groups", { name: "Class", dailies: [{ game }] }],
    ["GET", "/leaderboard?game=spell"],
  ];
  for (const request of requests)
    expect([request, (await player.send(...request)).body.error]).toMatchObject([
      request,
      { code: "bad_request", message: expect.stringContaining("only with a word set") },
    ]);
  expect((await player.send("POST", "/games", { game, set: code, index: 0, day: TODAY })).code).toBe("bad_request");
  expect((await player.send("POST", "/games", { game: "tiles", language: "other" })).code).toBe("bad_request");
  expect((await player.send("POST", "/rooms", { game, set: code })).code).toBe("forbidden");
  for (const path of ["/options", "/me", "/me/today"])
    expect(JSON.stringify(await player.get(path))).not.toContain('"spell"');
});

describe("a room", () => {
  test("races, with the word to say for a host who only presents", async () => {
    const { teacher, id, code } = await lesson({ language: "other" });
    const room = await openRoom(server, { game: "spell", language: "other", set: code }, 2, teacher);
    const [one, two] = room.players;
    expect((await room.look()).dictation).toBeUndefined();
    expect(await room.start()).toMatchObject({ game: "spell", language: "other", dictation: "Février" });
    await one.play(await room.enter(one), ["fevrier", "février"]);
    await two.play(await room.enter(two), ["fevrier", "b", "c"]);
    const between = await room.look();
    expect(between).toMatchObject({ phase: "between", answers: ["février"], players: [{ points: 2 }, { points: 0 }] });
    expect(between.dictation).toBeUndefined();
    await expect
      .poll(async () => (await teacher.get(`/sets/${id}/misspellings`)).misspellings[0][0])
      .toEqual({ guess: "fevrier", count: 2 });

    await room.join("Teacher", teacher);
    expect((await room.start()).dictation).toBeUndefined();
    expect((await room.enter(one)).jumble).toMatch(/^[rhytm]{6}$/);
    expect((await room.enter(two)).jumble).toBe((await room.enter(one)).jumble);
  });

  test("votes together, with the jumble on the players' devices and not on the big screen", async () => {
    const { teacher, code } = await lesson({ words: [{ word: "shirt" }] });
    const room = await openRoom(server, { game: "spell", set: code, together: true }, 2, teacher);
    const [one, two] = room.players;
    const vote = (player, guess) => player.send("POST", `${room.path}/votes`, { guess });
    const shown = await room.start();
    expect([shown.dictation, shown.shared.game.jumble]).toEqual(["shirt", undefined]);
    expect((await room.look(one)).shared.game.jumble).toHaveLength(5);
    expect((await vote(one, "oh shit")).code).toBe("not_a_word");
    await vote(one, "Shurt ");
    expect((await vote(two, "shurt")).body.shared.game).toMatchObject({ turns: [{ guess: "shurt" }], left: 2 });
    await vote(one, "SHIRT");
    expect((await vote(two, "shirt")).body).toMatchObject({ phase: "over", shared: { game: { status: "won" } } });
  });

  test("plays its set's own game", async () => {
    const { teacher, code } = await lesson({ game: "hangman" });
    const { body } = await teacher.send("POST", "/rooms", { game: "spell", set: code });
    expect(body.error.message).toBe("This set was made for another game.");
  });
});

describe("misspellings", () => {
  test("are the wrong tries, the commonest first, for the maker alone", async () => {
    const { teacher, id, pupil } = await lesson();
    const lines = [["rythm", "Rhythm"], ["=1+1", "RYTHM", "rithem"], ["rithem", "rythm"], ["rhythm"]];
    for (const [number, guesses] of lines.entries()) {
      const player = await pupil(`Pupil ${number}`);
      await player.play(await player.word(1), guesses);
      await player.play(await player.word(0), number === 0 ? ["=2+2", "février"] : []);
      if (number === 0) await player.guess(await player.word(1, { practice: true }), "practice");
      expect((await player.send("GET", `/sets/${id}/misspellings`)).code).toBe("not_found");
    }
    const misspellings = [
      [{ guess: "=2+2", count: 1 }],
      [
        { guess: "rythm", count: 3 },
        { guess: "rithem", count: 2 },
        { guess: "=1+1", count: 1 },
      ],
    ];
    expect((await teacher.get(`/sets/${id}/results`)).words.map((word) => word.misspellings)).toEqual(misspellings);
    expect(await teacher.get(`/sets/${id}/misspellings`)).toEqual({ misspellings, next: null });
    expect((await teacher.send("GET", `/sets/${id}/misspellings?from=2`)).code).toBe("bad_request");
    const csv = await fetch(`${server.url}/api/sets/${id}/results?format=csv`, { headers: { cookie: teacher.cookie } });
    expect(Papa.parse((await csv.text()).trim()).data.at(-1)).toEqual([
      "Commonest misspellings",
      "",
      "'=2+2 (1)",
      "rythm (3), rithem (2), =1+1 (1)",
    ]);
  });

  test("of a full class come a few words at a time, and the other words' games are not read", async () => {
    const size = 20;
    const { teacher, id } = await lesson({ words: range(1, size).map((number) => ({ word: `word ${number}` })) });
    const upTo = (count) => `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ${count - 1})`;
    await server.query(`${upTo(MOST_PUPILS)} INSERT INTO pupils (set_id, player, name_key, name, id, joined_at)
      SELECT '${id}', 'p' || i, i, i, printf('%030x', i), 0 FROM n`);
    await server.query(`${upTo(size)} INSERT INTO games (player, id, board, day, opened_on, record, strict, status)
      SELECT player, id || printf('%02x', i), 'set:${id}', i || '', '${TODAY}', printf('{"turns":[{"guess":"x%d"}]}', i), 'off', 'lost'
      FROM pupils, n WHERE set_id = '${id}'`);
    const { body, used } = await teacher.send("GET", `/sets/${id}/misspellings?from=15`);
    const misspellings = ["x15", "x16"].map((guess) => [{ guess, count: MOST_PUPILS }]);
    expect(body).toEqual({ misspellings, next: 17 });
    expect(used.rowsRead).toBeLessThan(6 * MOST_PUPILS);
  });
});
