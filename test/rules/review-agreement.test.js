import { expect, test, vi } from "vitest";
import { comparisonOf } from "../../web/games/shared/comparison";
import { amongOthers, summaryOf } from "../../web/screens/review/summary";
import { luckOf } from "../../web/ui/charts";
import { capitals } from "../../worker/common/alphabet";
import { RULES } from "../../worker/engine/games";
import { MODES } from "../../worker/engine/games/variant";
import { TIER, tierOf, wordAt } from "../../worker/engine/search/pool";
import { STRICT_MODES } from "../../worker/engine/search/position";
import { seededRandom } from "../../worker/engine/search/random";
import { reviewTurn } from "../../worker/engine/search/review";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { adversary, anyFittingWord, commonLetter, holding, playOut, untriedLetters } from "../support/bots";
import { say } from "../support/text";
import { lexiconOf, openersAt, opening, pick, range } from "../support/words";

// The page's messages are compiled by its build, so here they are read through the catalogue's formatter.
vi.mock("../../web/text/t", async () => {
  const { default: MessageFormat } = await import("@messageformat/core");
  const [format, compiled] = [new MessageFormat("en"), {}];
  return { t: (english, values) => (compiled[english] ??= format.compile(english))(values) };
});

/** Plays good, best and careless guesses by turns. */
function mixedPlayer(rules, evil, openers, random) {
  const sound = rules.dictionary ? anyFittingWord(random) : commonLetter(3, random);
  const careless = ({ dictionary, pool, turns }) =>
    rules.dictionary
      ? wordAt(dictionary, Math.floor(random() * dictionary.size))
      : pick(untriedLetters(turns, pool.alphabet.letters), random);
  const best = (position) => rules.review.advise(position, evil, openers).guess;
  return (position) => {
    const guess = pick([sound, best, careless, careless], random)(position);
    return rules.refuse(position, guess, position.pool.alphabet) ? sound(position) : guess;
  };
}

/** What each kind of sentence claims of the skill and of the table's last column. */
const CLAIMS = [
  [/served you better|could not have been|bound to miss/, (skill, lead) => skill < 80 && lead < 0],
  [/sounder guess/, (skill, lead) => skill < 100 && lead < 0],
  [/^A strong guess/, (skill, lead) => skill >= 80 && skill < 100 && lead < 0],
  [/^Your rare word beat/, (skill, lead) => skill === 100 && lead > 0],
  [/^You chose the best|^Just as good|could not miss|no guess was safe/, (skill, lead) => skill === 100 && lead === 0],
  [/ou found it/, (skill, lead) => skill === 100 && lead >= 0],
];

function faultsOf(review, alphabet) {
  const { skill, best } = review;
  const sentence = say(review.comment);
  const rows = comparisonOf(review).rows.map(({ figures }) => figures.map((text) => parseFloat(text.replace(",", ""))));
  const leads = rows[0].map((yours, column) => Math.sign(rows.at(-1)[column] - yours));
  const lead = leads.at(-1);
  const named = sentence.match(/(\p{Lu}+) (?:would have|was the sounder)|(?:good as|beat) ([\p{Lu}ß]+)/u);
  const luck = luckOf(review) ?? 50;
  return Object.entries({
    "the deciding figure is shown": lead === Math.sign(best.cost - review.cost),
    "the sentence is true": CLAIMS.find(([pattern]) => pattern.test(sentence))?.[1](skill, lead),
    "it names the table's guess": !named || capitals(best.guess, alphabet).endsWith(named[1] ?? named[2]),
    "a better guess is better on some other figure too":
      lead >= 0 || leads.length === 1 || leads.slice(0, -1).includes(-1),
    "full marks never stand over a better row": skill < 100 || !leads.includes(-1),
    "luck is as it says": / lucky/.test(sentence) ? luck >= 75 : !/unlucky/.test(sentence) || luck <= 25,
  }).flatMap(([rule, holds]) => (holds ? [] : [{ rule, sentence, rows, skill }]));
}

const VARIANTS = MODES.filter(({ game }) => RULES[game].review).flatMap((mode) =>
  LANGUAGE_CODES.map((language) => ({ ...mode, language })),
);

test.each(VARIANTS)("$game, evil $evil, in $language: sentence, score and table agree", ({ game, evil, language }) => {
  const [rules, random] = [RULES[game], seededRandom(1, `${game}${evil}${language}`)];
  const lengths = range(...rules.lengths).filter((each) => lexiconOf(language).current.lengths.includes(each));
  for (const round of range(0, 17)) {
    const length = pick(lengths, random);
    const strict = rules.strict ? STRICT_MODES[round % STRICT_MODES.length] : "off";
    const start = opening(length, { language, strict, limit: round % 2 ? rules.limits[0] + 1 : rules.defaultLimit });
    const openers = openersAt(length, language);
    const opponent = evil ? adversary(rules, round) : holding(rules, wordAt(start.pool, pick(start.field, random)));
    const positions = playOut(rules, start, mixedPlayer(rules, evil, openers, random), opponent);
    const reviews = positions
      .at(-1)
      .turns.map((turn, index) => reviewTurn(rules.review, positions[index], turn, evil, openers));
    expect(reviews.flatMap((review) => faultsOf(review, start.pool.alphabet))).toEqual([]);
    for (const [index, { best, comment }] of reviews.entries()) {
      // A remark never counts against what it recommends.
      const { couldWin, risk } = rules.review.weigh(positions[index], best.guess, false);
      expect(couldWin || !/could not have been/.test(say(comment))).toBe(true);
      expect(risk < 1 || !/bound to miss/.test(say(comment))).toBe(true);
      expect(rules.refuse(positions[index], best.guess, positions[index].pool.alphabet)).toBeUndefined();
      expect(!rules.dictionary || tierOf(start.dictionary, best.guess) === TIER.familiar).toBe(true);
    }
  }
});

test("the whole game's skill leaves out forced turns, and its key turn is the worst slip or the biggest cut", () => {
  const turn = (before, after, skill, luck) => ({
    before,
    after,
    worst: Math.ceil(before / 2),
    skill,
    luck,
    best: { expected: 50 },
  });
  const rest = [turn(100, 2, 90, 80), turn(2, 1, 100, 20), turn(1, 1, 100, 50)];
  expect(summaryOf([turn(900, 100, 80, 20), ...rest], true)).toEqual({ skill: 90, luck: 40, key: 1, isSlip: false });
  expect(summaryOf([turn(900, 100, 20, 20), ...rest], true)).toMatchObject({ skill: 70, key: 0, isSlip: true });
  expect(summaryOf([turn(900, 30, 20, 95), ...rest], true).isSlip).toBe(false);
});

test("a game is compared with the other winners, never with its own player", () => {
  const spread = [2, 3, 5].map((score) => ({ score, players: score - 1 }));
  const won = { status: "won", score: 3 };
  expect(amongOthers(won, { spread, you: { score: 3 } })).toBe(
    "Of 6 other winners, you beat 4, tied with 1 and trailed 1.",
  );
  expect(amongOthers(won, { spread, you: { score: 5 } })).toBe(
    "Of 6 other winners, you beat 3, tied with 2 and trailed 1.",
  );
  expect(amongOthers({ status: "lost", score: 1 }, { spread, you: null })).toMatch(/^7 other players have/);
  expect(amongOthers({ status: "lost", score: 1 }, { spread: [], you: null })).toMatch(/^Nobody has/);
});
