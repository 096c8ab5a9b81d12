import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { letterFault, played } from "../../worker/common/folding";
import { RULES } from "../../worker/engine/games";
import { statusOf } from "../../worker/engine/games/contract";
import { en } from "../../worker/words/languages/en";
import { plainMarks } from "../support/plain-rules";
import { inEnglish, say } from "../support/text";
import { lexicon, openingOver, range } from "../support/words";

const { tiles } = RULES;

const boardAfter = (answer, guesses, strict = "off") => ({
  length: answer.length,
  limit: 6,
  strict,
  turns: guesses.map((guess) => ({ guess, reply: tiles.reply(guess, [answer]) })),
});

// Few letters, so that repeats are the rule.
const wordOf = (length) => fc.string({ unit: fc.constantFrom(..."abcd"), minLength: length, maxLength: length });
const words = (count) =>
  fc.integer({ min: 3, max: 8 }).chain((length) => fc.tuple(...range(1, count).map(() => wordOf(length))));

describe("marks", () => {
  test.each([
    ["wedge", "dodge", "--GGG"],
    ["terse", "steer", "YYYYY"],
    ["shake", "shows", "GG---"],
    ["abbey", "babes", "YYGG-"],
    ["crane", "eerie", "--Y-G"],
    ["cat", "act", "YYG"],
  ])("answer %s, guess %s: %s", (answer, guess, marks) => {
    expect(tiles.grid(boardAfter(answer, [guess]))).toEqual([marks]);
  });

  test("one word and a packed pool both score as the plain rule does", () => {
    fc.assert(
      fc.property(words(2), ([answer, guess]) => {
        const { pool, field } = openingOver([answer]);
        const replies = new Uint16Array(1);
        tiles.review.replyToAll(pool, field, guess, replies);
        expect(replies[0]).toBe(tiles.reply(guess, [answer]));
        expect(tiles.grid(boardAfter(answer, [guess]))).toEqual([plainMarks(guess, answer)]);
      }),
      { numRuns: 2000 },
    );
  });
});

describe("refusals", () => {
  test.each([
    ["", "off", "wrong_length", "Not enough letters: the word has 5."],
    ["cranes", "off", "wrong_length", "Too many letters: the word has 5."],

    ["cecum", "off", "already_guessed", "You have already tried CECUM."],
    ["candy", "hard", "strict_mode", "Hard mode: the word needs two Cs."],
    ["occur", "hard", "strict_mode", "Hard mode: the first letter must be C."],
    ["civic", "ultra", undefined, undefined],
    ["comic", "hard", undefined, undefined],
    ["comic", "ultra", "strict_mode", "Ultra mode: the word has no M."],
    ["cacti", "ultra", "strict_mode", "Ultra mode: the third letter cannot be C."],
  ])("after CECUM for CYNIC, %j in mode %s: %s", (guess, strict, code, message) => {
    expect(inEnglish(tiles.refuse(boardAfter("cynic", ["cecum"], strict), guess, lexicon.language.alphabet))).toEqual(
      code && { code, message },
    );
  });

  test("ultra accepts exactly the words that could be the answer, and hard accepts them too", () => {
    fc.assert(
      fc.property(words(4), ([answer, first, second, guess]) => {
        fc.pre(guess !== first && guess !== second);
        const fits = [first, second].every((earlier) => plainMarks(earlier, guess) === plainMarks(earlier, answer));
        const accepts = (strict) =>
          !tiles.refuse(boardAfter(answer, [first, second], strict), guess, lexicon.language.alphabet);
        expect(accepts("ultra")).toBe(fits);
        expect(accepts("hard") || !fits).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });

  test.each([" CRANE\n", "ＣＲＡＮＥ", "\ufeffCrane\u200b", "\u00a0crane"])("%j is read as crane", (typed) => {
    expect(played(en, typed)).toBe("crane");
  });

  test.each(["cr4ne", "cafés", "7"])("%j is not made of English letters", (typed) => {
    expect(say(letterFault(en, played(en, typed)))).toBe("Use only the letters A to Z.");
  });
});

test("a win on the last try is a win, and a sixth wrong guess loses", () => {
  const five = ["moist", "bulky", "jumpy", "vexed", "glyph"];
  expect(statusOf(tiles, boardAfter("crane", five))).toBe("playing");
  expect(statusOf(tiles, boardAfter("crane", [...five, "crane"]))).toBe("won");
  expect(statusOf(tiles, boardAfter("crane", [...five, "fjord"]))).toBe("lost");
});
