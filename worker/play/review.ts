import { Failure } from "../platform/failure";
import { RULES } from "../games";
import { replay } from "../search/partition";
import { createPool, indexOf, wholeField, type Field, type Pool, type WordList } from "../search/pool";
import { reviewTurn, type TurnReview } from "../search/review";
import { challengeWord } from "../challenges/challenge";
import { dealableField, editionOf, type Dealer } from "./deal";
import { utf8 } from "../platform/keys";
import { statusOfGame, type GameRecord } from "./record";

/** The list with one more word at its end, where it is out of order but is never searched for. */
function withWord({ length, size, letters }: WordList, word: string): WordList {
  const longer = new Uint8Array(letters.length + length);
  longer.set(letters);
  longer.set(utf8(word), letters.length);
  return { length, size: size + 1, letters: longer };
}

/** The answers that the game could have had. A friend's word joins them if the pool lacks it. */
async function possibleAnswers(dealer: Dealer, record: GameRecord): Promise<{ pool: Pool; field: Field }> {
  const pool = editionOf(dealer.lexicon, record).pool(record.length);
  if (!record.challenge) return { pool, field: dealableField(dealer.lexicon, record) };
  const answer = await challengeWord(dealer.keys, record.game, record.challenge);
  const whole = indexOf(pool, answer) < 0 ? createPool(withWord(pool, answer)) : pool;
  return { pool: whole, field: wholeField(whole.size) };
}

/** Reviews one turn, counted from 1, of a finished game. */
export async function reviewGame(dealer: Dealer, record: GameRecord, number: number): Promise<TurnReview> {
  if (statusOfGame(record) === "playing") throw new Failure("not_over", "The review opens when the game is over.");
  const turn = record.turns[number - 1];
  if (!turn) throw new Failure("bad_request", `There is no turn ${number}: this game has ${record.turns.length}.`);

  const rules = RULES[record.game];
  const turns = record.turns.slice(0, number - 1);
  const { pool, field } = await possibleAnswers(dealer, record);
  const position = {
    ...record,
    turns,
    pool,
    field: replay(rules.replyToAll, pool, field, turns).at(-1)!,
    dictionary: dealer.lexicon.dictionary(record.length),
  };
  return reviewTurn(rules, position, turn, record.evil, editionOf(dealer.lexicon, record).openers(record.length));
}
