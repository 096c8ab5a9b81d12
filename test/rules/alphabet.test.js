// The rules, the adversary and the review know no alphabet of their own. Russian without ё fills all 32 bits.
import fc from "fast-check";
import { expect, test } from "vitest";
import { capitals, createAlphabet } from "../../worker/common/alphabet";
import { RULES } from "../../worker/engine/games";
import { evilReply } from "../../worker/engine/search/adversary";
import { indexOf } from "../../worker/engine/search/pool";
import { seededRandom } from "../../worker/engine/search/random";
import { reviewTurn } from "../../worker/engine/search/review";
import { adversary, afterTurn, anyFittingWord, commonLetter, playOut, untriedLetters } from "../support/bots";
import { plainFamilies, plainMarks } from "../support/plain-rules";
import { say } from "../support/text";
import { openingOver, wordsOf } from "../support/words";

const alphabet = createAlphabet("абвгдежзийклмнопрстуфхцчшщъыьэюя");

const WORDS =
  `баня вода гора дядя небо жаба заря игла йога кожа луна море няня окно поля роща сова тень утюг флаг хлеб царь чаща
  шуба щека съем сыро соль эхом юбка ядро ярус пуля буря доля воля роль моль ноль боль змея шлея идея свая стая хвоя`.split(
    /\s+/,
  );

const start = (settings) => openingOver(WORDS, { alphabet, ...settings });

test("every letter is in use, and words are found and spelled back", () => {
  expect(new Set(WORDS.join("")).size).toBe(32);
  expect(wordsOf(start().pool)).toEqual(WORDS.toSorted());
  expect(["ядро", "ядра", "yard"].map((word) => indexOf(start().pool, word) >= 0)).toEqual([true, false, false]);
});

test("a thirty-third letter is refused, and a capital is always one letter", () => {
  expect(() => createAlphabet(`${alphabet.letters}ё`)).toThrow("32 letters at most");
  expect(capitals("ядроß", alphabet)).toBe("ЯДРОß");
});

test("Tiles marks and strict modes work", () => {
  const board = {
    ...start({ strict: "hard" }),
    turns: [{ guess: "дядя", reply: RULES.tiles.reply("дядя", ["няня"]) }],
  };
  expect(RULES.tiles.grid(board)).toEqual([plainMarks("дядя", "няня")]);
  expect(say(RULES.tiles.refuse(board, "баня", alphabet).message)).toBe("Hard mode: the second letter must be Я.");
});

test("the adversary tells words apart by the last letters too", () => {
  const [loose, tangled] = [
    ["бвгд", "ежзи", "клмн", "опрс"],
    ["йааэ", "йааю", "йаая"],
  ];
  function kept(...guesses) {
    const position = {
      ...openingOver([...loose, ...tangled], { alphabet }),
      dictionary: openingOver(guesses, { alphabet }).dictionary,
    };
    const turn = { guess: "йййй", reply: evilReply(RULES.tiles.adversary, position, "йййй", 1) };
    return wordsOf(position.pool, afterTurn(RULES.tiles, position, turn).field);
  }
  expect(kept("бекф")).toEqual(tangled);
  expect(kept("бекф", "юяфф")).toEqual(loose);
});

test.each(["tiles", "hangman"])("evil %s never lies, and its review finds the best of all guesses", (game) => {
  const rules = RULES[game];
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom("off", "ultra"), (seed, strict) => {
      const random = seededRandom(seed);
      const player = game === "tiles" ? anyFittingWord(random) : commonLetter(3, random);
      const positions = playOut(rules, start({ strict }), player, adversary(rules, seed));
      const answer = wordsOf(start().pool, positions.at(-1).field)[0];
      let fitting = WORDS;
      for (const [index, turn] of positions.at(-1).turns.entries()) {
        const position = positions[index];
        const review = reviewTurn(rules.review, position, turn, false, []);
        const legal = (game === "tiles" ? WORDS : untriedLetters(position.turns, alphabet.letters)).filter(
          (guess) => !rules.refuse(position, guess, position.pool.alphabet),
        );
        const cost = (guess) => rules.review.weigh(position, guess, false).cost;
        // A letter that cannot miss is judged by its risk alone.
        const rivals = legal.filter((guess) => rules.review.weigh(position, guess, false).measure === review.measure);
        expect(review.best.cost).toBeLessThanOrEqual(Math.min(...rivals.map(cost)));
        fitting = [...plainFamilies(game, fitting, turn.guess).values()].find((family) => family.includes(answer));
        expect([turn.reply, review.after]).toEqual([rules.reply(turn.guess, [answer]), fitting.length]);
      }
      expect(fitting).toEqual([answer]);
    }),
    { numRuns: 40 },
  );
});
