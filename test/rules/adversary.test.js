import fc from "fast-check";
import { expect, test } from "vitest";
import { RULES } from "../../worker/engine/games";
import { left, statusOf } from "../../worker/engine/games/contract";
import { markAll } from "../../worker/engine/games/tiles/marks";
import { isSeparable } from "../../worker/engine/games/tiles/separate";
import { evilReply } from "../../worker/engine/search/adversary";
import { spreadOf } from "../../worker/engine/search/partition";
import { STRICT_MODES } from "../../worker/engine/search/position";
import { seededRandom } from "../../worker/engine/search/random";
import {
  adversary,
  afterTurn,
  anyFittingWord,
  commonLetter,
  following,
  playOut,
  untriedLetters,
} from "../support/bots";
import { lexicon, opening, openingOver, pick, range, wordsOf } from "../support/words";

const { tiles, hangman } = RULES;

function fieldAfter(rules, start, guess, seed = 1) {
  const { pool, field } = afterTurn(rules, start, { guess, reply: evilReply(rules.adversary, start, guess, seed) });
  return wordsOf(pool, field);
}

test("over nine words, E leaves ally, cool and good", () => {
  const start = openingOver(["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]);
  for (const seed of range(1, 50)) expect(fieldAfter(hangman, start, "e", seed)).toEqual(["ally", "cool", "good"]);
});

test("on the last miss it takes the miss, however small that family is", () => {
  const words = ["bake", "cake", "fake", "lake", "make", "take", "moon"];
  expect(fieldAfter(hangman, openingOver(words), "a")).toHaveLength(6);
  expect(fieldAfter(hangman, openingOver(words, { limit: 1 }), "a")).toEqual(["moon"]);
});

test("in Tiles it gives up a larger family for one that no guess separates", () => {
  const [loose, tangled] = [
    ["blimp", "crumb", "dwelt", "frond"],
    ["zaabb", "zaacc", "zaadd"],
  ];
  const guessing = (...words) => ({
    ...openingOver([...loose, ...tangled]),
    dictionary: openingOver(words).dictionary,
  });
  expect(fieldAfter(tiles, guessing("lrewo"), "zzzzz")).toEqual(tangled);
  expect(fieldAfter(tiles, guessing("lrewo", "bcxxx"), "zzzzz")).toEqual(loose);
});

const canSeparate = ({ pool, field, dictionary }) =>
  wordsOf(dictionary).some((guess) => spreadOf(markAll, pool, field, guess, 0).worst === 1);

// TYLER's largest family is brittle: either guess divides it into families that can all be separated.
test.each(["cuifs", "chums"])("after TYLER and %s, no third guess leaves one word", (second) => {
  for (const seed of [12345, ...range(1, 5)]) {
    const positions = playOut(tiles, opening(5), following(["tyler", second]), adversary(tiles, seed));
    expect(canSeparate(positions.at(-1))).toBe(false);
  }
});

test.each([
  ["memoir", "packet", 88],
  ["barrel", "feisty", 949],
  ["piston", "arable", 1160],
])("after %s and %s, it finishes a long search for a safe family", (first, second, seed) => {
  const positions = playOut(tiles, opening(6), following([first, second]), adversary(tiles, seed));
  expect(canSeparate(positions.at(-1))).toBe(false);
});

test("the search for a separating guess agrees with scoring every guess, whatever letters repeat", () => {
  const words = (maxLength) =>
    fc.uniqueArray(fc.stringMatching(/^[abcz]{5}$/), { minLength: 1, maxLength, size: "max" });
  fc.assert(
    fc.property(words(25), words(300), fc.nat(), (family, guesses, first) => {
      const position = { ...openingOver(family), dictionary: openingOver(guesses).dictionary };
      const search = { left: Infinity, firstGuess: first % guesses.length };
      expect(isSeparable(position, position.field, search)).toBe(canSeparate(position));
    }),
    { numRuns: 300 },
  );
});

test("a search that runs out of budget claims nothing", () => {
  const position = opening(5, { field: Uint32Array.from(range(0, 20)) });
  expect(isSeparable(position, position.field, { left: 1, firstGuess: 0 })).toBeUndefined();
});

test("the same seed repeats its reply, and other seeds differ", () => {
  const replies = () => range(1, 20).map((seed) => evilReply(tiles.adversary, opening(5), "arise", seed));
  expect(replies()).toEqual(replies());
  expect(new Set(replies()).size).toBeGreaterThan(1);
});

function mixedPlayer(game, random) {
  if (game === "hangman")
    return (position) =>
      random() < 0.7 ? commonLetter(3, random)(position) : pick(untriedLetters(position.turns), random);
  return (position) => {
    const probes = range(1, 30).flatMap(() =>
      wordsOf(position.dictionary, [Math.floor(random() * position.dictionary.size)]),
    );
    return (
      (random() < 0.4 && probes.find((probe) => !tiles.refuse(position, probe, position.pool.alphabet))) ||
      anyFittingWord(random)(position)
    );
  };
}

test.each([
  ...range(3, 8).flatMap((length) => STRICT_MODES.map((strict) => ["tiles", length, strict])),
  ...lexicon.current.lengths.map((length) => ["hangman", length, "off"]),
])("%s at %i letters, strict %s: it never lies, concedes early or passes up a win", (game, length, strict) => {
  const rules = RULES[game];
  const limits = fc.integer({ min: rules.limits[0], max: rules.limits[1] });
  const everyWord = wordsOf(lexicon.current.list(length));
  fc.assert(
    fc.property(fc.integer(), limits, (seed, limit) => {
      const positions = playOut(
        rules,
        opening(length, { strict, limit }),
        mixedPlayer(game, seededRandom(seed)),
        adversary(rules, seed),
      );
      let fitting = everyWord;
      for (const [index, after] of positions.slice(1).entries()) {
        const { guess, reply } = after.turns[index];
        const couldEndIt =
          left(rules, positions[index]) === 1 &&
          fitting.some((word) => word !== guess && rules.review.spends(rules.reply(guess, [word])));
        expect(rules.refuse(positions[index], guess, positions[index].pool.alphabet)).toBeUndefined();
        expect(statusOf(rules, after) === "lost").toBe(couldEndIt);
        expect(statusOf(rules, after) !== "won" || fitting.length === 1).toBe(true);
        fitting = fitting.filter((word) => rules.reply(guess, [word]) === reply);
        expect(wordsOf(after.pool, after.field)).toEqual(fitting);
      }
      expect(fitting).not.toHaveLength(0);
    }),
    { numRuns: 15 },
  );
});
