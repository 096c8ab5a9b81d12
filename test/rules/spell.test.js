import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemesOf } from "../../worker/common/graphemes";
import { RULES } from "../../worker/engine/games";
import { seededRandom } from "../../worker/engine/search/random";

const { spell } = RULES;
const SEEDED = { seed: 3, numRuns: 300 };

const boardAfter = (word, ...typed) => ({ limit: 3, turns: typed.map((each) => spell.freeText.judge(each, word)) });
const turnAt = (word, typed) => spell.show(boardAfter(word, typed)).turns[0];
const jumbled = (word, seed, isRude = () => false) => spell.jumble(word, seededRandom(seed), isRude);
const sorted = (text) => graphemesOf(text).toSorted();

const LETTERS = ["a", "b", "e", "é", "ñ", "д", "й", "ש", "ب", "猫", "한", "कि", "น้ำ", "𐐨"];
const words = fc.array(fc.constantFrom(...LETTERS), { minLength: 1, maxLength: 9 }).map((letters) => letters.join(""));

test.each([
  ["Madrid", "  mADRID ", "madrid"],
  ["café", "CAFE\u0301", "café"],
  ["l'été dernier", "L’été \u00a0 dernier", "l'été dernier"],
  ["well-known", "ｗell–known\u200b", "well-known"],
  ["ışık", "IŞIK", "ışık"],
  ["Işık", "ışık", "ışık"],
  ["İstanbul", "istanbul", "istanbul"],
  ["iyi", "İYİ", "iyi"],
  ["οδός", "ΟΔΌΣ", "οδός"],
  ["ΣΟΦΌΣ", "σοφόσ", "σοφός"],
  ["Straße", "STRASSE", "straße"],
  ["한글", "한글".normalize("NFD"), "한글"],
  ["می\u200cروم", "میروم", "می\u200cروم"],
])("%s may be typed as %j", (word, typed, guess) => {
  expect(spell.isWon(boardAfter(word, typed))).toBe(true);
  expect(turnAt(word, typed)).toEqual({ guess, marks: graphemesOf(guess).map(() => "correct"), gaps: [] });
});

test.each([
  ["café", "cafe", "GGGY", []],
  ["receive", "recieve", "GGG--GG", []],
  ["necessary", "neccesary", "GGG-GGGGG", [6]],
  ["February", "febuary", "GGGGGGG", [3]],
  ["knight", "nigh", "GGGG", [0, 4]],
  ["until", "untill", "GGGGG-", []],
  ["a lot", "alot", "GGGG", [1]],
  ["ışık", "işik", "YGYG", []],
  ["ışık", "IŞIG", "GGG-", []],
  ["οδός", "ΟΔΟΣ", "GGYG", []],
  ["ΣΚΥΛΟΣ", "σκύλοσσ", "GGGGGG-", []],
  ["Straße", "strasse", "GGGG--G", []],
  ["שלום", "שלומ", "GGG-", []],
  ["किताब", "कीताब", "YGG", []],
])("%s typed as %s is marked %s, with gaps at %j", (word, typed, row, gaps) => {
  const marks = [...row].map((mark) => ({ G: "correct", Y: "present", "-": "absent" })[mark]);
  expect(spell.isWon(boardAfter(word, typed))).toBe(false);
  expect(turnAt(word, typed)).toMatchObject({ marks, gaps });
});

test.each([
  ["tr", "kir", "KIR", false],
  ["tr", "kir", "KİR", true],
  ["tr", "kır", "KIR", true],
  ["tr", "İstanbul", "Istanbul", false],
  ["en", "India", "ındia", false],
  ["el", "ΣΚΥΛΟΣ", "σκύλος", true],
  ["el", "ΤΣΑΙ", "τσάι", true],
  ["el", "ΤΣΑΪ", "τσάι", true],
  ["el", "σκύλος", "ΣΚΥΛΟΣ", false],
  ["de", "Straße", "STRASSE", true],
])("by the capitals of %s, %s typed as %s wins: %s", (locale, word, typed, wins) => {
  expect(spell.isWon({ turns: [spell.freeText.judge(typed, word, locale)] })).toBe(wins);
});

test("a wrong try always shows a fault, and what it calls correct is in the word in that order", () => {
  fc.assert(
    fc.property(words, words, (word, typed) => {
      const { guess, marks, gaps } = turnAt(word, typed);
      const [letters, wanted] = [graphemesOf(guess), graphemesOf(word)];
      expect([guess, marks.length]).toEqual([typed, letters.length]);
      expect(gaps.length === 0 && marks.every((mark) => mark === "correct")).toBe(typed === word);
      expect(spell.isWon(boardAfter(word, typed))).toBe(typed === word);
      expect(gaps).toEqual([...letters.keys(), letters.length].filter((place) => gaps.includes(place)));
      let next = 0;
      for (const letter of letters.filter((_, place) => marks[place] === "correct")) {
        next = wanted.indexOf(letter, next) + 1;
        expect(next).toBeGreaterThan(0);
      }
    }),
    SEEDED,
  );
});

test("a turn is the same whichever letters were missed", () => {
  fc.assert(
    fc.property(words, words, words, (start, end, typed) => {
      expect(boardAfter(`${start}x${end}`, typed)).toEqual(boardAfter(`${start}z${end}`, typed));
      expect(boardAfter(`${start}x${end}`, start + end)).toEqual(boardAfter(`${start}qzq${end}`, start + end));
    }),
    SEEDED,
  );
});

test("a jumble has the word's letters, and is never the word", () => {
  fc.assert(
    fc.property(words, fc.integer(), (word, seed) => {
      fc.pre(new Set(graphemesOf(word)).size > 1);
      expect(jumbled(word, seed)).not.toBe(word);
      expect(sorted(jumbled(word, seed))).toEqual(sorted(word));
    }),
    SEEDED,
  );
});

test("a jumble takes every other order but a rude one, and does not mark the word's ends", () => {
  const orders = (...rest) => [...new Set(Array.from({ length: 60 }, (_, seed) => jumbled(rest[0], seed, rest[1])))];
  expect(orders("Cat").toSorted()).toEqual(["act", "atc", "cta", "tac", "tca"]);
  expect(orders("cat", (text) => text.startsWith("t")).toSorted()).toEqual(["act", "atc", "cta"]);
  expect(orders("on a")).toEqual(["no a"]);
  expect(orders("ως")).toEqual(["σω"]);
  expect(orders("on", () => true)).toEqual(["no"]);
});

test.each(["a", "aa", "I", "я", "猫", "7", "a a"])(
  "%s has only one order, so its jumble has a spare letter",
  (word) => {
    for (let seed = 0; seed < 10; seed++) {
      const letters = graphemesOf(jumbled(word, seed));
      const spare = letters.filter((letter) => !word.toLowerCase().includes(letter));
      expect([letters.length, spare]).toEqual([word.length + 1, [expect.stringMatching(/^[\p{L}\p{N}]$/u)]]);
    }
  },
);
