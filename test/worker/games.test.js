import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { RULES } from "../../worker/engine/games";
import { wholeField } from "../../worker/engine/search/pool";
import { deriveKeys } from "../../worker/keys/keys";
import { dealAdversary } from "../../worker/match/deal";
import { readRecord } from "../../worker/match/stored-record";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { plainMarks } from "../support/plain-rules";
import { wrongGuesses } from "../support/player";
import { recordOf, SECRET, TODAY } from "../support/server";
import { lexicon, parAt, range, wordsOf } from "../support/words";

const server = sharedServer();

describe("Tiles", () => {
  test("a daily is won, and its salt proves the first commitment", async () => {
    const player = server.player();
    const start = await player.start(DAILY);
    expect(start).toMatchObject({
      game: "tiles",
      evil: false,
      day: TODAY,
      number: 359,
      ranked: true,
      length: 5,
      limit: 6,
      left: 6,
      turns: [],
    });
    const answer = await server.answerOf(start);
    const end = await player.play(start, [" MOIST ", answer]);
    expect(end).toMatchObject({
      status: "won",
      left: 4,
      score: 2,
      answer,
      grid: [plainMarks("moist", answer), "GGGGG"],
    });
    expect(end.turns[1]).toEqual({ guess: answer, marks: Array(5).fill("correct") });
    expect(end.definitions).toEqual(lexicon.define(answer));
    expect(createHash("sha256").update(`${end.salt}:${answer}`).digest("hex")).toBe(start.commitment);
    expect((await player.attempt(end, "crane")).code).toBe("game_over");
  });

  test("six wrong guesses lose, and show the answer", async () => {
    const player = server.player();
    const start = await player.facing("tiles", "wedge");
    expect(await player.play(start, wrongGuesses(start, "wedge").slice(0, 6))).toMatchObject({
      status: "lost",
      left: 0,
      answer: "wedge",
    });
  });

  test.each([
    ["cat", "wrong_length"],
    ["c4ndy", "not_letters"],
    ["ccccc", "not_a_word"],
    ["CECUM", "already_guessed"],
    ["candy", "strict_mode"],
  ])("%s is refused as %s and costs nothing", async (guess, code) => {
    const player = server.player();
    const game = await player.guess(await player.facing("tiles", "cynic", { strict: "hard" }), "cecum");
    expect(await player.attempt(game, guess)).toMatchObject({ status: 422, code });
    expect(await player.get(`/games/${game.id}`)).toEqual(game);
  });

  test.each(range(3, 8))("free play at %i letters", async (length) => {
    expect(await server.player().win({ game: "tiles", length, limit: 12 })).toMatchObject({
      length,
      left: 11,
      status: "won",
      ranked: false,
      day: null,
    });
  });

  test("free play deals a new word each time", async () => {
    const player = server.player();
    const ends = await Promise.all(range(1, 8).map(async () => (await player.start({ game: "tiles" })).state));
    const answers = await Promise.all(ends.map((state) => server.answerOf({ state })));
    expect(new Set(answers).size).toBeGreaterThan(5);
  });
});

describe("Hangman", () => {
  test("a digit is refused as not a letter", async () => {
    const player = server.player();
    expect((await player.attempt(await player.start({ game: "hangman" }), "7")).code).toBe("not_letters");
  });

  test("hits are free, and a repeated miss costs once", async () => {
    const player = server.player();
    const game = await player.play(await player.facing("hangman", "bombard"), ["a", "B", "d"]);
    expect(game).toMatchObject({ pattern: "b__ba_d", left: 8, status: "playing" });
    const missed = await player.guess(game, "z");
    expect((await player.attempt(missed, "Z")).body.error.message).toBe("You have already tried Z.");
    expect(await player.play(missed, [..."omr"])).toMatchObject({ status: "won", left: 7, grid: ["GGG-GGG"] });
  });

  test.each([
    [{ difficulty: "easy" }, 4, 6],
    [{}, 6, 10],
    [{ difficulty: "hard" }, 10, 16],
    [{ evil: true }, 7, 8],
    [{ length: 14, limit: 25 }, 14, 14],
  ])("%j deals %i to %i letters", async (settings, least, most) => {
    const games = await Promise.all(range(1, 15).map(() => server.player().start({ game: "hangman", ...settings })));
    for (const { length } of games) expect(range(least, most)).toContain(length);
  });
});

describe("evil games", () => {
  test("the word named at a loss fits every clue, and the counts fall", async () => {
    const player = server.player();
    const start = await player.start({ game: "tiles", evil: true, limit: 4 });
    const end = await player.play(start, ["crane", "moist", "bulks", "jumps"]);
    expect(start.remaining).toBe(lexicon.current.list(5).size);
    expect(start).not.toHaveProperty("commitment");
    expect(end.grid).toEqual(end.turns.map((turn) => plainMarks(turn.guess, end.answer)));
    expect(end.remainingByTurn).toEqual(end.remainingByTurn.toSorted((a, b) => b - a));
    expect(end.remainingByTurn).toHaveLength(5);
  });

  test.each(["tiles", "hangman"])(
    "everyone meets the same %s adversary on a daily, and is told how many of the whole pool fit",
    async (game) => {
      const line = game === "tiles" ? ["tyler", "scand"] : [..."eai"];
      const [first, second] = await Promise.all(
        [server.player(), server.player()].map(async (player) =>
          player.play(await player.start({ game, evil: true, day: TODAY }), line),
        ),
      );
      expect([first.turns, first.remainingByTurn]).toEqual([second.turns, second.remainingByTurn]);
      const fields = [wordsOf(lexicon.current.list(first.length))];
      for (const { guess, reply } of recordOf(first.state).turns)
        fields.push(fields.at(-1).filter((word) => RULES[game].reply(guess, [word]) === reply));
      expect(first.remainingByTurn).toEqual(fields.map((words) => words.length));

      const { shareOf } = await dealAdversary(
        { keys: await deriveKeys(SECRET), lexicon },
        readRecord(recordOf(first.state)),
      );
      expect(shareOf(wholeField(fields[0].length)).length / fields[0].length).toBeCloseTo(0.85, 1);
    },
  );

  test("an unranked request sent twice gets the same reply", async () => {
    const player = server.player();
    const game = await player.start({ game: "hangman", evil: true });
    expect(await player.guess(game, "e")).toEqual(await player.guess(game, "e"));
    expect(game.par).toBe(parAt(game.length));
  });
});

describe("starting", () => {
  test("a daily comes back as it stands, and strict changes only until the first guess", async () => {
    const player = server.player();
    const lax = await player.start(DAILY);
    const hard = await player.start({ ...DAILY, strict: "hard" });
    expect([hard.id, hard.strict]).toEqual([lax.id, "hard"]);
    expect((await player.attempt(lax, "moist")).code).toBe("stale");
    const played = await player.guess(hard, "moist");
    expect(await player.start(DAILY)).toEqual(played);
  });

  test("a live day is ranked whatever is asked, and a past one is not", async () => {
    expect((await server.player().start({ ...DAILY, ranked: false, length: 5, limit: null })).ranked).toBe(true);
    expect((await server.player().start({ game: "tiles", day: "2026-06-01", ranked: true })).ranked).toBe(false);
  });

  test.each([
    [{}, "bad_request", '"game" is missing'],
    [{ game: "chess" }, "bad_request", "tiles, hangman"],
    [{ game: "tiles", length: 9 }, "bad_request", "3, 4, 5, 6, 7, 8"],
    [{ game: "tiles", length: 4.5 }, "bad_request", "whole number"],
    [{ game: "tiles", limit: 13 }, "bad_request", "4 to 12"],
    [{ game: "tiles", difficulty: "easy" }, "bad_request", "no difficulties"],
    [{ game: "hangman", strict: "hard" }, "bad_request", "no hard mode"],
    [{ game: "hangman", length: 5, difficulty: "easy" }, "bad_request", "not both"],
    [{ ...DAILY, limit: 12 }, "bad_request", "default"],
    [{ game: "hangman", ranked: true, difficulty: "hard" }, "bad_request", "default"],
    [{ game: "tiles", day: "2026-02-30" }, "bad_request", "date"],
    [{ game: "tiles", day: "2025-12-31" }, "bad_request", "first puzzle"],
    [{ game: "tiles", day: "2026-12-27" }, "future_day", "2026-12-27"],
    [{ game: "tiles", ranked: true, today: "2026-12-20" }, "bad_request", "clock"],
  ])("%j is refused as %s", async (settings, code, cause) => {
    const { body } = await server.player().send("POST", "/games", settings);
    expect(body.error).toEqual({ code, message: expect.stringContaining(cause) });
  });
});

describe("resuming", () => {
  test.each([{ game: "tiles" }, DAILY])("%j resumes from its id, for its player only", async (settings) => {
    const player = server.player();
    const game = await player.resign(await player.guess(await player.start(settings), "frogs"));
    await server.control();
    expect(await player.get(`/games/${game.id}`)).toEqual(game);
    expect(await server.kv.get(game.id)).toBe(game.state);
    expect((await server.player().send("GET", `/games/${game.id}`)).code).toBe("not_found");
  });

  test("a past day keeps the answer that it had while live", async () => {
    const own = await ownServer();
    const { answer } = await own.player().win(DAILY);
    await own.control({ now: "2027-02-01T12:00:00Z" });
    expect(await own.player().win(DAILY)).toMatchObject({ answer, ranked: false });
  });
});

describe("the review", () => {
  const review = (player, game, turn) => player.send("POST", `/games/${game.id}/review`, { state: game.state, turn });

  test("opens only when the game is over, for turns that exist", async () => {
    const player = server.player();
    const game = await player.guess(await player.start(DAILY), "frogs");
    expect(await review(player, game, 1)).toMatchObject({ status: 409, code: "not_over" });
    const end = await player.resign(game);
    expect((await review(player, end, 1)).body).toMatchObject({ guess: "frogs", before: lexicon.current.list(5).size });
    for (const turn of [0, 2]) expect((await review(player, end, turn)).code).toBe("bad_request");
  });

  test("counts a challenge word that is outside the pool", async () => {
    const player = server.player();
    const end = await player.play(await player.facing("tiles", "cecum"), ["cubic", "cecum"]);
    expect((await review(player, end, 1)).body.before).toBe(lexicon.current.list(5).size + 1);
    expect((await review(player, end, 2)).body).toMatchObject({ after: 1, wordsAfter: ["cecum"] });
  });

  test("a long game comes in a few requests, each turn as it would alone", async () => {
    const player = server.player();
    const end = await player.play(await player.facing("hangman", "butterfly"), [..."eatsonburfly"]);
    const batches = [];
    while (batches.flat().length < end.turns.length) {
      const from = batches.flat().length + 1;
      batches.push((await player.ok("POST", `/games/${end.id}/reviews`, { state: end.state, from })).reviews);
    }
    expect([2, 3]).toContain(batches.length);
    expect(batches.flat().map(({ guess }) => guess)).toEqual([..."eatsonburfly"]);
    expect(batches.flat()[4]).toEqual((await review(player, end, 5)).body);
  });

  test.each([
    ["a rare challenge", (player) => player.facing("tiles", "cecum")],
    ["an evil game", (player) => player.start({ game: "hangman", evil: true, limit: 25 })],
  ])("the solver reaches the answer of %s, and goes on only from legal guesses", async (_, start) => {
    const player = server.player();
    const end = await player.resign(await start(player));
    const ask = (guesses) => player.send("POST", `/games/${end.id}/route`, { state: end.state, guesses });
    let [route, guesses] = [{ status: "playing" }, []];
    while (route.status === "playing") {
      route = (await ask(guesses)).body;
      guesses = route.turns.map(({ guess }) => guess);
    }
    expect([route.status, route.pattern ?? guesses.at(-1)]).toEqual(["won", end.answer]);
    for (const bad of [[""], ["é"], ["toolong"], [guesses[0], guesses[0]], [...guesses, "z"], "e"])
      expect((await ask(bad)).code).toBe("bad_request");
  });

  test("agrees with the counts that an evil daily showed", async () => {
    const player = server.player();
    const end = await player.resign(
      await player.play(await player.start({ game: "hangman", evil: true, day: TODAY }), [..."eai"]),
    );
    const [, , before, after] = end.remainingByTurn;
    expect((await review(player, end, 3)).body).toMatchObject({ before, after, luck: null });
  });
});

test("starting ranked Hangman again gives the same length until the day's ladder game is begun", async () => {
  const player = await server.player().named("Ada");
  const lengthsOf = async (today) => {
    const games = await Promise.all(range(1, 25).map(() => player.start({ game: "hangman", ranked: true, today })));
    return new Set(games.map(({ length }) => length)).size;
  };
  expect(await lengthsOf("2026-12-25")).toBe(1);
  await player.guess(await player.start({ game: "hangman", ranked: true }), "e");
  expect(await lengthsOf("2026-12-25")).toBeGreaterThan(1);
  expect(await lengthsOf("2026-12-26")).toBe(1);
});

test("a guess of thousands of combining marks is refused by its length, before it is folded", async () => {
  const player = server.player();
  const guess = `a${"\u0301".repeat(3000)}${"\u0316".repeat(3000)}`;
  expect((await player.attempt(await player.start({ game: "tiles" }), guess)).body.error).toEqual({
    code: "wrong_length",
    message: "A guess can have 200 characters at most.",
  });
});
