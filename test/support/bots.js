import { statusOf } from "../../worker/engine/games/contract";
import { evilReply } from "../../worker/engine/search/adversary";
import { wordAt } from "../../worker/engine/search/pool";
import { advance } from "../../worker/engine/search/review";
import { LETTERS, pick, wordsOf } from "./words";

export const afterTurn = (rules, position, turn) => advance(rules.review, position, turn);

/** An opponent is a function from a position and a guess to a reply. */
export const adversary = (rules, seed) => (position, guess) => evilReply(rules.adversary, position, guess, seed);

export const holding = (rules, answer) => (_, guess) => rules.reply(guess, [answer]);

/** Every position of a game, from the start to the end or to the player's last guess. */
export function playOut(rules, start, player, opponent) {
  const positions = [start];
  for (let position = start, guess; statusOf(rules, position) === "playing" && (guess = player(position));) {
    position = afterTurn(rules, position, { guess, reply: opponent(position, guess) });
    positions.push(position);
  }
  return positions;
}

export const anyFittingWord = (random) => (position) => wordAt(position.pool, pick(position.field, random));

export const untriedLetters = (turns, letters = LETTERS) =>
  [...letters].filter((letter) => !turns.some((turn) => turn.guess === letter));

/** The untried letters that some of the words have, the commonest first. */
function lettersByCount(words, turns, letters) {
  return untriedLetters(turns, letters)
    .map((letter) => ({ letter, count: words.filter((word) => word.includes(letter)).length }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
}

export const commonLetter =
  (among = 1, random = () => 0) =>
  ({ pool, field, turns }) =>
    pick(lettersByCount(wordsOf(pool, field), turns, pool.alphabet.letters).slice(0, among), random);

export const following = (line) => (position) => line[position.turns.length];
