import { describe, expect, test } from "vitest";
import { definer, parseDefinitions } from "../../cli/words/english/definitions";
import { withoutExamples } from "../../cli/words/english/gloss";
import { readList } from "../../cli/words/lists";
import { pack } from "../../cli/words/pack";
import { addDays, FIRST_DAY } from "../../worker/common/days";
import { indexOf, TIER, tierOf } from "../../worker/engine/search/pool";
import { openLexicon } from "../../worker/engine/words/lexicon";
import { deriveKeys } from "../../worker/keys/keys";
import { dailyWords } from "../../worker/match/deal";
import { dealWords } from "../../worker/match/sources";
import { readRecord } from "../../worker/match/stored-record";
import { lexicon, range, wordsOf } from "../support/words";

const standard = lexicon.edition(lexicon.choices[0].id);
const answers = new Set(standard.lengths.flatMap((length) => wordsOf(standard.list(length))));
const tier = (word) => tierOf(lexicon.dictionary(word.length), word);

test("the standard pool is the released one", () => {
  expect([standard.id, answers.size, standard.list(5).size]).toEqual(["df8494dfbb4b", 14991, 2104]);
});

test("every answer is a valid guess with a definition", () => {
  expect(
    [...answers].filter(
      (word) => indexOf(lexicon.dictionary(word.length), word) < 0 || lexicon.define(word).length === 0,
    ),
  ).toEqual([]);
});

test("no listed word is an answer, and nor is a plain inflection", () => {
  const unwanted = [
    ...["deny.txt", "offensive.txt", "not-answers.txt"].flatMap(readList),
    "shit",
    "cats",
    "walked",
    "taller",
  ];
  expect(unwanted.filter((word) => answers.has(word))).toEqual([]);
  expect(["giraffe", "butterfly", "swallow", "speed"].filter((word) => !answers.has(word))).toEqual([]);
});

test("newer, British and rare words are guesses, and slurs and their forms are marked", () => {
  expect(
    ["wifi", "sudoku", "hangry", "colour", "cecum", "cracks", "spices", "cocktail"].filter(
      (word) => tier(word) > TIER.obscure,
    ),
  ).toEqual([]);
  expect(
    ["dagos", "wogs", "lezzy", "kafirs", "fucking", "shitty"].filter((word) => tier(word) !== TIER.offensive),
  ).toEqual([]);
});

test("an answer has one definition, credited to whoever wrote it", () => {
  const credited = (word) => [lexicon.definitionSource(word), lexicon.define(word)];
  expect(credited("canal")).toEqual(["model", [{ partOfSpeech: "noun", text: expect.stringContaining("waterway") }]]);
  expect(credited("roundup")).toEqual(["wordnet", [{ partOfSpeech: "noun", text: expect.stringMatching(/or sold$/) }]]);
  expect([...answers].filter((word) => /; *"|\([^)]*$|e\.g\.$/.test(lexicon.define(word)[0].text))).toEqual([]);
});

test.each([
  ['spread by scattering ("straw" is archaic); "strew toys"  ', 'spread by scattering ("straw" is archaic)'],
  ['a summary list; as in e.g. "a news roundup"  ', "a summary list"],
  ['a demand in the phrase "the call of duty"  ', 'a demand in the phrase "the call of duty"'],
])("the gloss %j loses only its examples", (gloss, text) => expect(withoutExamples(gloss)).toBe(text));

test("an operator's definitions come first, however the file was saved, and a bad line is named", () => {
  const own = parseDefinitions("\uFEFF# Ours\r\n\r\n  CANAL \t Noun  a cut in Leeds \r\n", "own.txt");
  expect(definer(new Map(), own)("canal")).toEqual({ partOfSpeech: "noun", text: "a cut in Leeds", source: "site" });
  for (const line of ["canal a cut", "canal noun", "can't verb cannot", "cafe noun a caf\uFFFD"])
    expect(() => parseDefinitions(`# Ours\r\n\r\n${line}`, "own.txt")).toThrow("own.txt, line 3");
});

describe("daily answers", () => {
  const mode = { game: "tiles", evil: false };
  const days = (count) => range(0, count - 1).map((offset) => addDays(FIRST_DAY, offset));

  /** A few words, packed with some strikes and opened again. */
  function packedWith(struck) {
    const words = wordsOf(standard.list(5)).slice(0, 40);
    const file = pack({
      alphabet: lexicon.language.alphabet,
      choices: [{ id: "few" }],
      struck,
      tiers: new Map(words.map((word) => [word, TIER.familiar])),
      pools: new Map([["few", words]]),
      definitions: new Map(),
    });
    return openLexicon(lexicon.language, new Uint8Array(file).buffer);
  }

  async function dailies(secret, count, words = lexicon, strikes = words.strikes) {
    const dealer = { keys: await deriveKeys(secret), lexicon: words };
    const source = (day) => ({ ...mode, day, date: day, length: 5, edition: words.choices[0].id, strikes });
    return Promise.all(days(count).map(async (day) => (await dealWords(dealer, readRecord(source(day)))).answers[0]));
  }

  test("none repeats until the pool is used up", async () => {
    const keys = await deriveKeys("one");
    const list = standard.list(5);
    const words = await Promise.all(days(list.size).map((day) => dailyWords(keys, standard, mode, day)));
    expect(words.flat().toSorted()).toEqual(wordsOf(list));
  });

  test("another key gives other answers", async () => {
    const [ours, theirs] = [await dailies("one", 10), await dailies("two", 10)];
    expect(ours.filter((word, index) => word === theirs[index])).toEqual([]);
  });

  test("striking words moves only their own days, and none before the strike", async () => {
    const before = await dailies("one", 10, packedWith([]));
    const struck = packedWith([1, 2, 5].map((index) => [before[index], addDays(FIRST_DAY, 2)]));
    const moved = (after) => range(0, 9).filter((index) => before[index] !== after[index]);
    expect(moved(await dailies("one", 10, struck))).toEqual([2, 5]);
    // A game keeps the number of strikes that it began with.
    expect(moved(await dailies("one", 10, struck, 2))).toEqual([2]);
  });
});
