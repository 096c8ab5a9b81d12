import fc from "fast-check";
import { expect, test } from "vitest";
import { RULES } from "../../worker/engine/games";
import { TIER, tierOf } from "../../worker/engine/search/pool";
import { STRICT_MODES } from "../../worker/engine/search/position";
import { seededRandom } from "../../worker/engine/search/random";
import { reviewTurn } from "../../worker/engine/search/review";
import { anyFittingWord, commonLetter, following, holding, playOut } from "../support/bots";
import { plainFamilies } from "../support/plain-rules";
import { say } from "../support/text";
import { lexicon, openersAt, opening, openingOver, pick, range, wordsOf } from "../support/words";

const { tiles, hangman } = RULES;

function reviewsOf(rules, start, answer, player, evil = false) {
  const positions = playOut(rules, start, player, holding(rules, answer));
  return positions.slice(1).map(({ turns }, index) => {
    const review = reviewTurn(rules.review, positions[index], turns[index], evil, openersAt(start.length));
    return {
      ...review,
      position: positions[index],
      comment: say(review.comment),
      note: review.note && say(review.note),
    };
  });
}

const lastReview = (rules, start, answer, line, evil) => reviewsOf(rules, start, answer, following(line), evil).at(-1);

const ATCH = ["batch", "catch", "hatch", "latch", "match"];
const atch = (settings) => ({ ...openingOver(ATCH, settings), dictionary: lexicon.dictionary(5) });

test("it finds a familiar word that separates five look-alikes", () => {
  const review = lastReview(tiles, atch(), "match", ["batch"]);
  expect(review).toMatchObject({
    before: 5,
    after: 4,
    expected: 17 / 5,
    luck: 40,
    wordsBefore: ATCH,
    wordsAfter: ATCH.slice(1),
  });
  expect(review.best.expected).toBe(1);
  expect(tierOf(lexicon.dictionary(5), review.best.guess)).toBe(TIER.familiar);
});

test("on the last try it suggests only a word that could win", () => {
  expect(ATCH).toContain(lastReview(tiles, atch({ limit: 1 }), "match", ["climb"]).best.guess);
});

test("among equals it prefers a word that could win", () => {
  const start = { ...openingOver(["batch", "match"]), dictionary: lexicon.dictionary(5) };
  expect(["batch", "match"]).toContain(lastReview(tiles, start, "match", ["bumpy"]).best.guess);
});

test("a rare word that beats the best familiar one scores 100, and is not suggested", () => {
  const review = lastReview(tiles, opening(5), "moist", ["roate"]);
  expect(review).toMatchObject({ skill: 100, comment: expect.stringContaining("Your rare word beat") });
  expect(tierOf(lexicon.dictionary(5), review.best.guess)).toBe(TIER.familiar);
});

test("a word that fitted but is no possible answer is explained", () => {
  const { note } = lastReview(tiles, opening(5), "cliff", ["climb", "clips"]);
  expect(note).toBe("CLIPS fitted the clues, but it is not on the list of possible answers, and only those count.");
});

test("a last miss that was in no word scores 0, even when every letter could miss", () => {
  const start = openingOver(["abcd", "efgh"], { limit: 1 });
  expect(lastReview(hangman, start, "abcd", ["z"])).toMatchObject({ skill: 0, cost: 1, best: { cost: 0.5 } });
});

test.each([
  ["tiles", 5, "vigor", ["feast", "mound", "block", "worst", "guilt", "rigor"]],
  ["hangman", 7, "captain", [..."zqxjkvwe"]],
])("evil %s: a last turn that the adversary could dodge was a certain loss", (game, length, answer, line) => {
  const rules = RULES[game];
  const review = lastReview(rules, opening(length, { limit: rules.defaultLimit }), answer, line, true);
  expect(review).toMatchObject({
    guess: line.at(-1),
    cost: 1,
    risk: 1,
    best: { cost: 1 },
    comment: "By now, no guess was safe from the adversary.",
  });
  expect(review.before).toBeGreaterThan(1);
});

test("on the last evil turn, a guess that cannot be dodged beats one that can", () => {
  const start = openingOver(["abcd", "aefg"], { limit: 1 });
  expect(lastReview(hangman, start, "abcd", ["e"], true)).toMatchObject({
    cost: 1,
    skill: 0,
    best: { guess: "a", cost: 0 },
  });
});

test("a last turn that an adversary with a share of the words could not dodge was no certain loss", () => {
  expect(lastReview(tiles, atch({ limit: 1 }), "match", ["match"], true)).toMatchObject({ cost: 0.8, skill: 100 });
});

test("a guess is not faulted for ignoring a clue where the best one ignores a clue too", () => {
  const { comment, best } = lastReview(tiles, opening(5), "shoal", ["steer", "tabby"]);
  expect(best.guess).not.toMatch(/^s/);
  expect(comment).toContain(`${best.guess.toUpperCase()} would have served you better`);
});

test.each(["weest", "hided", "trues", "oared", "laxer", "uniquer"])("%s is a valid guess, but not familiar", (word) => {
  expect(tierOf(lexicon.dictionary(word.length), word)).toBe(TIER.seldom);
});

test("it names the clue that a guess ignored", () => {
  const start = { ...openingOver(["hoist", "moist"]), dictionary: lexicon.dictionary(5) };
  const { comment, skill } = lastReview(tiles, start, "moist", ["crane", "error"]);
  expect(comment).toBe("This guess could not have been the answer: you knew there was no R.");
  expect(skill).toBeLessThan(80);
});

test("the only word left scores 100, and any other 0", () => {
  const start = { ...openingOver(["match"]), dictionary: lexicon.dictionary(5) };
  expect(lastReview(tiles, start, "match", ["match"])).toMatchObject({ skill: 100, luck: 50 });
  expect(lastReview(tiles, start, "match", ["crane"])).toMatchObject({ skill: 0, best: { guess: "match" } });
});

test("against the adversary there is no luck, and the worst case decides", () => {
  const [classic, evil] = [false, true].map((mode) => lastReview(tiles, opening(5), "moist", ["fuzzy"], mode));
  expect(evil.luck).toBeNull();
  expect([classic.measure, classic.cost]).toEqual(["mean", expect.closeTo(classic.expected, 2)]);
  expect([evil.measure, evil.cost]).toEqual(["worst", evil.worst]);
});

test("in Hangman, of two letters that tell as much, the one that cannot miss is better", () => {
  const start = openingOver(["abcd", "baef"], { limit: 8 });
  expect(lastReview(hangman, start, "abcd", ["e"])).toMatchObject({ risk: 0.5, best: { guess: "a", risk: 0 } });
  expect(lastReview(hangman, start, "abcd", ["z"])).toMatchObject({
    skill: 0,
    comment: expect.stringContaining("bound to miss"),
  });
});

test("an answer that has since been struck is not suggested", () => {
  const start = openingOver(["batch", "match"]);
  start.dictionary.tiers[0] = TIER.offensive;
  expect(lastReview(tiles, start, "match", ["batch"]).best.guess).toBe("match");
});

test("an offensive guess is never suggested back, even when nothing beats it", () => {
  const start = { ...openingOver(["batch", "ditch", "witch"]), dictionary: lexicon.dictionary(5) };
  expect(lastReview(tiles, start, "witch", ["bitch"]).best.guess).not.toBe("bitch");
});

test.each([...range(3, 8).map((length) => ["tiles", length]), ...range(4, 14).map((length) => ["hangman", length])])(
  "%s at %i letters: counts are exact, scores are in range, and suggestions are legal and clean",
  (game, length) => {
    const rules = RULES[game];
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...STRICT_MODES), fc.boolean(), (seed, strict, evil) => {
        const random = seededRandom(seed);
        const start = opening(length, { strict, limit: rules.defaultLimit });
        let fitting = wordsOf(start.pool);
        const answer = pick(fitting, random);
        for (const review of reviewsOf(
          rules,
          start,
          answer,
          game === "tiles" ? anyFittingWord(random) : commonLetter(3, random),
          evil,
        )) {
          const families = [...plainFamilies(game, fitting, review.guess).values()];
          expect(review.before).toBe(fitting.length);
          expect(review.expected).toBe(families.reduce((sum, family) => sum + family.length ** 2, 0) / fitting.length);
          fitting = families.find((family) => family.includes(answer));
          expect(review.after).toBe(fitting.length);
          for (const score of [review.skill, review.luck ?? 0]) expect(range(0, 100)).toContain(score);
          expect(rules.refuse(review.position, review.best.guess, review.position.pool.alphabet)).toBeUndefined();
          expect(game === "hangman" || tierOf(start.dictionary, review.best.guess) === TIER.familiar).toBe(true);
        }
      }),
      { numRuns: 10 },
    );
  },
);
