import { RULES } from "../../worker/engine/games";
import { TIER, wordAt } from "../../worker/engine/search/pool";
import { seededRandom } from "../../worker/engine/search/random";
import { reviewTurn, searchBudget } from "../../worker/engine/search/review";
import { adversary, afterTurn, anyFittingWord, commonLetter, holding, playOut, untriedLetters } from "../support/bots";
import { PLAIN, plainFamilies } from "../support/plain-rules";
import { openersAt, opening, pick, range, wordsOf } from "../support/words";
import { anyValidWord, lengthsOf, sampleMoves, baselineMoves } from "./moves";
import { heading, ms, percent, row, share, slowest, sum, times } from "./report";
import { replayed } from "./speed";

const review = ({ game, position, turn, evil }) =>
  reviewTurn(RULES[game].review, replayed(RULES[game], position), turn, evil, openersAt(position.length));

/** Turns with a real choice to make, from classic, evil and hard-mode games at every length. */
function samplePositions(game) {
  const rules = RULES[game];
  const random = seededRandom(11);
  return lengthsOf(game).flatMap((length) =>
    range(0, 23).flatMap((seed) => {
      const evil = seed % 2 === 1;
      const hard = game === "tiles" && seed % 6 >= 4;
      const start = opening(length, { strict: hard ? "hard" : "off" });
      const careless = game === "tiles" && seed % 6 < 2;
      const player =
        game === "hangman" ? commonLetter(3, random) : careless ? anyValidWord(random) : anyFittingWord(random);
      const opponent = evil ? adversary(rules, seed) : holding(rules, wordAt(start.pool, pick(start.field, random)));
      const positions = playOut(rules, start, (position) => position.turns.length < 8 && player(position), opponent);
      return positions
        .slice(1)
        .map((next, turn) => ({ game, evil, position: positions[turn], turn: next.turns[turn] }))
        .filter(({ position }) => position.field.length > 2 && (position.turns.length > 0 || seed < 2));
    }),
  );
}

function hasExactCounts(sample) {
  const { game, position, turn } = sample;
  const result = review(sample);
  const witness = wordsOf(position.pool).find((word) =>
    [...position.turns, turn].every(({ guess, reply }) => RULES[game].reply(guess, [word]) === reply),
  );
  const fitting = (words, { guess }) => plainFamilies(game, words, guess).get(PLAIN[game](guess, witness));
  const before = position.turns.reduce(fitting, wordsOf(position.pool));
  const expected = (guess) =>
    sum([...plainFamilies(game, before, guess).values()].map((family) => family.length ** 2)) / before.length;
  return (
    result.before === before.length &&
    result.after === fitting(before, turn).length &&
    result.expected === expected(turn.guess) &&
    result.best.expected === expected(result.best.guess)
  );
}

/** The suggestion's cost over the lowest of all legal letters or familiar words. */
function costRatio(sample) {
  const { game, position, evil } = sample;
  const [rules, { dictionary }, { best, measure }] = [RULES[game], position, review(sample)];
  const guesses =
    game === "hangman"
      ? untriedLetters(position.turns)
      : wordsOf(dictionary).filter((_, index) => dictionary.tiers[index] === TIER.familiar);
  let lowest = best.cost;
  for (const guess of guesses) {
    const outlook = rules.review.weigh(position, guess, evil);
    if (outlook.measure === measure && outlook.cost < lowest && !rules.refuse(position, guess, position.pool.alphabet))
      lowest = outlook.cost;
  }
  return best.cost === lowest ? 1 : best.cost / lowest;
}

/** A request for as many turns as it can afford, in a game that the solver finishes. */
function asRequest({ game, position, turn, evil }) {
  const [rules, openers] = [RULES[game], openersAt(position.length)];
  const answers = wordsOf(position.pool, afterTurn(rules, position, turn).field.subarray(0, 1));
  const solver = (now) => (now === position ? turn.guess : rules.review.advise(now, evil, openers).guess);
  const turns = playOut(rules, position, solver, holding(rules, answers[0])).at(-1).turns.slice(position.turns.length);
  return () => {
    const affords = searchBudget(rules.review, openers);
    let now = replayed(rules, position);
    for (const next of turns) {
      if (!affords(now)) break;
      reviewTurn(rules.review, now, next, evil, openers);
      now = afterTurn(rules, now, next);
    }
  };
}

export default function reviews() {
  heading("The review");
  const [tiles, hangman] = [samplePositions("tiles"), samplePositions("hangman")];
  const exact = [...tiles, ...hangman].map(hasExactCounts);
  row(
    `Counts equal to a plain count on strings (${exact.length} positions)`,
    percent(share(exact)),
    "",
    "100%",
    share(exact) === 1,
  );
  for (const [name, samples] of [
    ["Tiles, classic", tiles.filter((sample) => !sample.evil)],
    ["Tiles, evil", tiles.filter((sample) => sample.evil)],
    ["Hangman", hangman],
  ]) {
    const close = share(samples.map((sample) => costRatio(sample) <= 1.05));
    row(
      `${name}: suggestions within 5% of an exhaustive search of familiar guesses (${samples.length} positions)`,
      percent(close),
      "",
      "95% or more",
      close >= 0.95,
    );
  }

  const moves = sampleMoves();
  const cases = [...tiles, ...hangman, ...moves.filter((move) => move.seed < 16)];
  const [plain, worst] = slowest(baselineMoves(moves), { cases: cases.map(asRequest), work: (request) => request() });
  row(
    "Slowest request, warm, replay included",
    `${ms(worst)} (${times(worst / plain)})`,
    ms(plain),
    "3× at most",
    worst <= 3 * plain,
  );
}
