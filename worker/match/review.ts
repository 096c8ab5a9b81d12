import { numbersOf, strayIn } from "../common/alphabet";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { RULES, type TurnsView } from "../engine/games";
import { left, statusOf, type Status } from "../engine/games/contract";
import { createPool, indexOf, wholeField, type Field, type Pool, type WordList } from "../engine/search/pool";
import type { Position } from "../engine/search/position";
import { reviewTurn, type Reviewer, type JudgedTurn, advance, searchBudget } from "../engine/search/review";
import { dealableField, editionOf } from "./deal";
import { answersOf, type OpenGame } from "./open-game";
import { statusOfGame } from "./record";
import { traitsOf } from "./sources";

/** As the API gives it, with its messages as sentences. */
export type TurnReview = Omit<JudgedTurn, "comment" | "note"> & { comment: string; note: string | null };

/** The solver's game so far, in the fields that a Game has. */
export type SolverGame = TurnsView & { status: Status; score: number; left: number; remainingByTurn: number[] };

const END_OF_TIME = "9999-12-31";

/** The list with one more word at its end, where it is out of order but is never searched for. */
function withWord({ alphabet, length, size, letters }: WordList, word: string): WordList {
  const longer = new Uint8Array(letters.length + length);
  longer.set(letters);
  longer.set(numbersOf(alphabet, word), letters.length);
  return { alphabet, length, size: size + 1, letters: longer };
}

/** The answers that the game could have had. For a friend's word: that word, and the pool less all that is struck. */
function possibleAnswers(game: OpenGame): { pool: Pool; field: Field } {
  const { record, lexicon } = game;
  const pool = editionOf(lexicon, record).pool(record.length);
  if (traitsOf(record.source).isFromPool) return { pool, field: dealableField(lexicon, record) };
  const [answer] = answersOf(game);
  const whole = indexOf(pool, answer!) < 0 ? createPool(withWord(pool, answer!)) : pool;
  const { struckBy, strikes } = lexicon;
  const struck = new Set(struckBy(END_OF_TIME, strikes).map((word) => (word === answer ? -1 : indexOf(pool, word))));
  return { pool: whole, field: wholeField(whole.size).filter((word) => !struck.has(word)) };
}

type Opened = { review: Reviewer; start: Position; openers: string[] };

function openReview(opened: OpenGame): Opened {
  const { record, lexicon } = opened;
  const { review } = RULES[record.game];
  if (!review || !traitsOf(record.source).hasReview) throw new Failure("bad_request", msg("This game has no review."));
  if (statusOfGame(record) === "playing") throw new Failure("not_over", msg("The review opens when the game is over."));
  const { game, length, limit, strict } = record;
  return {
    review,
    start: { length, limit, strict, turns: [], dictionary: lexicon.dictionary(length), ...possibleAnswers(opened) },
    openers: editionOf(lexicon, record).notes(game, length).openers ?? [],
  };
}

/** Reviews a finished game's turn, counted from 1, and as many that follow as one request can afford. */
export function reviewFrom(game: OpenGame, number: number, most = Infinity): JudgedTurn[] {
  const { record } = game;
  const { review, start, openers } = openReview(game);
  const count = record.turns.length;
  if (number < 1 || number > count)
    throw new Failure("bad_request", msg("There is no turn {number}: this game has {count}.", { number, count }));

  const affords = searchBudget(review, openers);
  const reviews: JudgedTurn[] = [];
  let position = start;
  for (const [index, turn] of record.turns.slice(0, number - 1 + most).entries()) {
    if (index >= number - 1) {
      if (!affords(position)) break;
      reviews.push(reviewTurn(review, position, turn, record.evil, openers));
    }
    position = advance(review, position, turn);
  }
  return reviews;
}

/** How a solver that plays familiar words goes on from `guesses` to a finished game's answer, as far as one request can afford. */
export function solverRoute(game: OpenGame, guesses: string[]): SolverGame {
  const { review, start, openers } = openReview(game);
  const [rules, answers] = [RULES[game.record.game], answersOf(game)];
  const remainingByTurn = [start.field.length];
  let position = start;
  const isPlaying = (): boolean => statusOf(rules, position) === "playing";
  function play(guess: string): void {
    position = advance(review, position, { guess, reply: rules.reply(guess, answers) });
    remainingByTurn.push(position.field.length);
  }

  for (const guess of guesses) {
    if (
      !isPlaying() ||
      strayIn(start.pool.alphabet, guess) !== undefined ||
      rules.refuse(position, guess, start.pool.alphabet)
    )
      throw new Failure("bad_request", msg("These guesses could not have been played in this game."));
    play(guess);
  }
  const affords = searchBudget(review, openers);
  // The word holds still for the solver, even an evil game's.
  while (isPlaying() && affords(position)) play(review.advise(position, false, openers).guess);
  return {
    ...rules.show(position),
    status: statusOf(rules, position),
    score: rules.spent(position),
    left: left(rules, position),
    remainingByTurn,
  };
}
