import { numbersOf, strayIn } from "../../common/alphabet";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { RULES, type TurnsView } from "../../engine/games";
import { left, statusOf, type Status } from "../../engine/games/contract";
import { createPool, indexOf, wholeField, type Field, type Pool, type WordList } from "../../engine/search/pool";
import type { Position } from "../../engine/search/position";
import {
  reviewTurn,
  type Reviewer,
  type TurnReview as Judged,
  advance,
  searchBudget,
} from "../../engine/search/review";
import type { Services } from "../../services/services";
import { dealableField, editionOf, type Dealer } from "./deal";
import { openGame } from "./open-game";
import { keysOf, statusOfGame, type GameRecord } from "./record";
import { sourceOf } from "./sources";

/** As the API gives it, with its messages as sentences. */
export type TurnReview = Omit<Judged, "comment" | "note"> & { comment: string; note: string | null };

/** The solver's game so far, in the fields that a Game has. */
export type Route = TurnsView & { status: Status; score: number; left: number; remainingByTurn: number[] };

const END_OF_TIME = "9999-12-31";

/** The list with one more word at its end, where it is out of order but is never searched for. */
function withWord({ alphabet, length, size, letters }: WordList, word: string): WordList {
  const longer = new Uint8Array(letters.length + length);
  longer.set(letters);
  longer.set(numbersOf(alphabet, word), letters.length);
  return { alphabet, length, size: size + 1, letters: longer };
}

/** The answers that the game could have had. For a friend's word: that word, and the pool less all that is struck. */
async function possibleAnswers(dealer: Dealer, record: GameRecord): Promise<{ pool: Pool; field: Field }> {
  const pool = editionOf(dealer.lexicon, record).pool(record.length);
  const source = sourceOf(record);
  if (!source.isChosen) return { pool, field: dealableField(dealer.lexicon, record) };
  const [answer] = await source.answers(dealer, record);
  const whole = indexOf(pool, answer!) < 0 ? createPool(withWord(pool, answer!)) : pool;
  const { struckBy, strikes } = dealer.lexicon;
  const struck = new Set(struckBy(END_OF_TIME, strikes).map((word) => (word === answer ? -1 : indexOf(pool, word))));
  return { pool: whole, field: wholeField(whole.size).filter((word) => !struck.has(word)) };
}

type Opened = { review: Reviewer; start: Position; openers: string[] };

async function openReview(services: Services, record: GameRecord): Promise<Opened> {
  const { review } = RULES[record.game];
  if (!review || sourceOf(record).isPrivate) throw new Failure("bad_request", msg("This game has no review."));
  if (statusOfGame(record) === "playing") throw new Failure("not_over", msg("The review opens when the game is over."));
  const { game, length, limit, strict } = record;
  const lexicon = await services.lexicon(record.language);
  const answers = await possibleAnswers({ keys: await keysOf(services, record), lexicon }, record);
  return {
    review,
    start: { length, limit, strict, turns: [], dictionary: lexicon.dictionary(length), ...answers },
    openers: editionOf(lexicon, record).notes(game, length).openers ?? [],
  };
}

/** Reviews a finished game's turn, counted from 1, and as many that follow as one request can afford. */
export async function reviewFrom(
  services: Services,
  record: GameRecord,
  number: number,
  most = Infinity,
): Promise<Judged[]> {
  const { review, start, openers } = await openReview(services, record);
  const count = record.turns.length;
  if (number < 1 || number > count)
    throw new Failure("bad_request", msg("There is no turn {number}: this game has {count}.", { number, count }));

  const affords = searchBudget(review, openers);
  const reviews: Judged[] = [];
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
export async function solverRoute(services: Services, record: GameRecord, guesses: string[]): Promise<Route> {
  const { review, start, openers } = await openReview(services, record);
  const rules = RULES[record.game];
  const answers = (await openGame(services, record)).answers();
  const remainingByTurn = [start.field.length];
  let position = start;
  const isPlaying = (): boolean => statusOf(rules, position) === "playing";
  function play(guess: string): void {
    position = advance(review, position, { guess, reply: rules.reply(guess, answers) });
    remainingByTurn.push(position.field.length);
  }

  for (const guess of guesses) {
    if (!isPlaying() || strayIn(start.pool.alphabet, guess) !== undefined || rules.refuse(position, guess))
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
