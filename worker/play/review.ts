import { RULES } from "../games";
import { Failure } from "../platform/failure";
import type { Services } from "../platform/services";
import { numbersOf } from "../search/alphabet";
import { replay } from "../search/partition";
import { createPool, indexOf, wholeField, type Field, type Pool, type WordList } from "../search/pool";
import { reviewTurn, type TurnReview as Judged } from "../search/review";
import { msg } from "../text/message";
import { dealableField, editionOf, type Dealer } from "./deal";
import { statusOfGame, type GameRecord } from "./record";
import { sourceOf } from "./sources";

/** As the API gives it, with its comment as a sentence. */
export type TurnReview = Omit<Judged, "comment"> & { comment: string };

/** The list with one more word at its end, where it is out of order but is never searched for. */
function withWord({ alphabet, length, size, letters }: WordList, word: string): WordList {
  const longer = new Uint8Array(letters.length + length);
  longer.set(letters);
  longer.set(numbersOf(alphabet, word), letters.length);
  return { alphabet, length, size: size + 1, letters: longer };
}

/** The answers that the game could have had. A friend's word joins them if the pool lacks it. */
async function possibleAnswers(dealer: Dealer, record: GameRecord): Promise<{ pool: Pool; field: Field }> {
  const pool = editionOf(dealer.lexicon, record).pool(record.length);
  const source = sourceOf(record);
  if (!source.isChosen) return { pool, field: dealableField(dealer.lexicon, record) };
  const [answer] = await source.answers(dealer, record);
  const whole = indexOf(pool, answer!) < 0 ? createPool(withWord(pool, answer!)) : pool;
  return { pool: whole, field: wholeField(whole.size) };
}

/** Reviews one turn, counted from 1, of a finished game. */
export async function reviewGame(services: Services, record: GameRecord, number: number): Promise<Judged> {
  const { review } = RULES[record.game];
  if (!review || sourceOf(record).isPrivate) throw new Failure("bad_request", msg("This game has no review."));
  if (statusOfGame(record) === "playing") throw new Failure("not_over", msg("The review opens when the game is over."));
  const turn = record.turns[number - 1];
  const count = record.turns.length;
  if (!turn)
    throw new Failure("bad_request", msg("There is no turn {number}: this game has {count}.", { number, count }));

  const lexicon = await services.lexicon(record.language);
  const turns = record.turns.slice(0, number - 1);
  const { pool, field } = await possibleAnswers({ keys: services.keys, lexicon }, record);
  const position = {
    ...record,
    turns,
    pool,
    field: replay(review.replyToAll, pool, field, turns).at(-1)!,
    dictionary: lexicon.dictionary(record.length),
  };
  const { openers = [] } = editionOf(lexicon, record).notes(record.game, record.length);
  return reviewTurn(review, position, turn, record.evil, openers);
}
