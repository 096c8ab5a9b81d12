import { RULES } from "../../worker/engine/games";
import { wordAt } from "../../worker/engine/search/pool";
import { seededRandom } from "../../worker/engine/search/random";
import { adversary, anyFittingWord, commonLetter, playOut, untriedLetters } from "../support/bots";
import { largestFamily } from "../support/plain-rules";
import { lexicon, opening, pick, wordsOf } from "../support/words";

export const anyValidWord =
  (random) =>
  ({ dictionary, turns }) => {
    const guess = wordAt(dictionary, Math.floor(random() * dictionary.size));
    return turns.some((turn) => turn.guess === guess) ? undefined : guess;
  };

export const lengthsOf = (game) => {
  const [least, most] = RULES[game].playableLengths;
  return lexicon.current.lengths.filter((length) => length >= least && length <= most);
};

/** Moves from evil games at every length, by a good and a careless player, with the most tries allowed. */
export function sampleMoves() {
  const random = seededRandom(7);
  const players = {
    tiles: [anyFittingWord(random), anyValidWord(random)],
    hangman: [commonLetter(3, random), ({ turns }) => pick(untriedLetters(turns), random)],
  };
  return Object.entries(RULES)
    .filter(([, rules]) => rules.adversary)
    .flatMap(([game, rules]) =>
      lengthsOf(game).flatMap((length) =>
        Array.from({ length: game === "tiles" ? 80 : 16 }, (_, seed) => {
          const positions = playOut(
            rules,
            opening(length, { limit: rules.limits[1] }),
            players[game][seed % 2],
            adversary(rules, seed),
          );
          return positions
            .slice(1)
            .map((next, turn) => ({ game, seed, position: positions[turn], turn: next.turns[turn] }));
        }).flat(),
      ),
    );
}

/** The baseline keeps its words between moves, so unlike ours its time includes no replay. */
export function baselineMoves(moves) {
  const cases = moves.map(({ game, position, turn }) => [game, wordsOf(position.pool, position.field), turn.guess]);
  return { cases, work: (args) => largestFamily(...args) };
}
