import fc from "fast-check";
import { expect, test } from "vitest";
import { RULES } from "../../worker/engine/games";
import { left, statusOf } from "../../worker/engine/games/contract";
import { commonLetter, following, holding, playOut } from "../support/bots";
import { inEnglish } from "../support/text";
import { LETTERS, lexicon, opening, openingOver, parAt, wordsOf } from "../support/words";

const { hangman } = RULES;

const boardAfter = (answer, letters) =>
  playOut(hangman, openingOver([answer], { limit: 8 }), following([...letters]), holding(hangman, answer)).at(-1);

test("a hit shows every position and costs nothing", () => {
  const board = boardAfter("bombard", "abd");
  expect(hangman.show(board).pattern).toBe("b__ba_d");
  expect(hangman.show(board).turns[1]).toEqual({ guess: "b", positions: [0, 3] });
  expect([left(hangman, board), statusOf(hangman, board)]).toEqual([8, "playing"]);
});

test.each([
  ["z", "already_guessed", "You have already tried Z."],
  ["ab", "wrong_length", "Guess one letter at a time."],

  ["", "wrong_length", "The guess is empty. Guess one letter."],
])("after Z, %j is refused as %s", (guess, code, message) => {
  expect(inEnglish(hangman.refuse(boardAfter("bombard", "z"), guess, lexicon.language.alphabet))).toEqual({
    code,
    message,
  });
});

test("a game is won exactly when every letter is found before the eighth miss", () => {
  const answers = fc.constantFrom(
    ...lexicon.current.lengths.flatMap((length) => wordsOf(lexicon.current.list(length)).slice(0, 20)),
  );
  fc.assert(
    fc.property(answers, fc.shuffledSubarray([...LETTERS], { minLength: 26 }), (answer, order) => {
      const needed = order.slice(
        0,
        order.findLastIndex((letter) => answer.includes(letter)),
      );
      const misses = needed.filter((letter) => !answer.includes(letter)).length;
      const board = boardAfter(answer, order);
      expect([statusOf(hangman, board), hangman.spent(board)]).toEqual(misses < 8 ? ["won", misses] : ["lost", 8]);
    }),
    { numRuns: 500 },
  );
});

test.each([11, 12, 13, 14])(
  "par at %i letters is the most that the commonest-letter player misses on any word",
  (length) => {
    const choices = new Map();
    const player = (position) => {
      const key = JSON.stringify(position.turns);
      return choices.get(key) ?? choices.set(key, commonLetter()(position)).get(key);
    };
    const misses = wordsOf(lexicon.current.list(length)).map((answer) =>
      hangman.spent(playOut(hangman, opening(length), player, holding(hangman, answer)).at(-1)),
    );
    expect(parAt(length)).toBe(Math.max(...misses));
  },
);

test("par at the evil daily's lengths is under its limit, so every such daily can be won", () => {
  for (const length of hangman.usualLengths(true)) expect(parAt(length)).toBeLessThan(hangman.defaultLimit);
});
