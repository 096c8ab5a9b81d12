// A player who may rewind and tries everything. It shares no search with the adversary, only the marking.
import { RULES } from "../../worker/engine/games";
import { CLOSE_ENOUGH } from "../../worker/engine/games/tiles/dodge";
import { markAll } from "../../worker/engine/games/tiles/marks";
import { familiesOf, spreadOf } from "../../worker/engine/search/partition";
import { seededRandom, shuffle } from "../../worker/engine/search/random";
import { afterTurn } from "../support/bots";
import { opening, wordsOf } from "../support/words";

const START = opening(5);
const GUESSES = wordsOf(START.dictionary);

/** The best have the smallest worst case, and then the smallest mean. */
const RANKED = GUESSES.map((guess) => ({ guess, ...spreadOf(markAll, START.pool, START.field, guess, 0) }))
  .toSorted((a, b) => a.worst - b.worst || a.squares - b.squares)
  .map(({ guess }) => guess);

export const BEST_OPENERS = RANKED.slice(0, 100);

/** The adversary's first move was fitted to the best 400. */
export const OTHER_OPENERS = shuffle(RANKED.slice(400), seededRandom(1)).slice(0, 100);

/** `REPLIES[word][guess]` */
const REPLIES = Array.from(START.field, () => new Uint8Array(GUESSES.length));
const replies = new Uint16Array(START.field.length);
GUESSES.forEach((guess, index) => {
  markAll(START.pool, START.field, guess, replies);
  replies.forEach((reply, word) => (REPLIES[word][index] = reply));
});

const EVERY_GUESS = Uint16Array.from(GUESSES.keys());
const standing = EVERY_GUESS.slice();

/** A guess that gives each word a different reply. Each pair of words strikes out the guesses that confuse it. */
function separatorOf(field) {
  standing.set(EVERY_GUESS);
  let count = standing.length;
  // Neighbours come first, since they are alike and strike out most.
  for (let gap = 1; gap < field.length; gap++) {
    for (let index = gap; index < field.length; index++) {
      const [first, second] = [REPLIES[field[index - gap]], REPLIES[field[index]]];
      let kept = 0;
      for (let at = 0; at < count; at++) {
        const guess = (standing[kept] = standing[at]);
        kept += Number(first[guess] !== second[guess]);
      }
      if (kept === 0) return undefined;
      count = kept;
    }
  }
  return GUESSES[standing[0]];
}

function remembering(work) {
  const known = new Map();
  return (field) => {
    const key = String.fromCharCode(...field);
    if (!known.has(key)) known.set(key, work(field));
    return known.get(key);
  };
}

const knownSeparatorOf = remembering(separatorOf);

/** Neither adversary passes over the largest families unless one can be separated, so no other guess needs playing. */
const threatsTo = remembering((field) =>
  GUESSES.filter((guess) =>
    familiesOf(markAll, START.pool, field, guess).some(
      ({ size, words }, _, [largest]) => size >= CLOSE_ENOUGH * largest.size && knownSeparatorOf(words),
    ),
  ),
);

/**
 * For each of the openers that has one, three guesses that leave a single word.
 * Neither adversary keeps one word when it could keep two, so the third must separate them all.
 */
export function fourGuessWins(opponent, openers) {
  const play = (position, guess) => afterTurn(RULES.tiles, position, { guess, reply: opponent(position, guess) });
  return openers.flatMap((opener) => {
    const position = play(START, opener);
    for (const second of threatsTo(position.field)) {
      const third = knownSeparatorOf(play(position, second).field);
      if (third) return [`${opener} ${second} ${third}`];
    }
    return [];
  });
}
