import { spreadOf } from "../../search/partition";
import { TIER, tierOf, wordAt } from "../../search/pool";
import type { Position } from "../../search/position";
import type { Outlook } from "../../search/review";
import { breaks, cluesOf } from "./clues";
import { allCorrect, markAll } from "./marks";
import { shortlist } from "./shortlist";

/** The work allowed for one review, in scorings, and what trying one more guess costs in that unit. */
const BUDGET = 70_000;
const GUESS_COST = 45;
/** Up to this size every word of the field is tried, since one that could win beats its equals. */
const SMALL_FIELD = 100;
/** Beyond this size, the obscure words cost more to scan than they add. */
const LARGE_DICTIONARY = 25_000;

/** The cost is the number of words still to find: on average, or at worst against the adversary. */
export function weighTiles({ pool, field, length, limit, turns }: Position, guess: string, evil: boolean): Outlook {
  const { squares, worst, chosen: wins } = spreadOf(markAll, pool, field, guess, allCorrect(length));
  const size = field.length;
  const outlook = {
    guess,
    expected: squares / size,
    worst,
    risk: 1,
    couldWin: wins > 0,
    cost: (squares - wins) / size,
  };
  if (turns.length === limit - 1 && wins === 0) outlook.cost = size;
  else if (evil && size > 1) outlook.cost = worst;
  return outlook;
}

/** Guesses worth weighing, likeliest first. All are legal, and none is offensive. */
function* contenders(position: Position, openers: string[], played?: string): Generator<string> {
  const { pool, field, dictionary, turns, limit, strict } = position;
  const lastTry = turns.length === limit - 1;
  if (played && tierOf(dictionary, played) !== TIER.offensive) yield played;
  if (lastTry || field.length <= SMALL_FIELD) for (const word of field) yield wordAt(pool, word);
  if (lastTry) return;
  if (turns.length === 0 && field.length > SMALL_FIELD) return yield* openers;
  const clues = cluesOf(turns, strict);
  const worstTier = dictionary.size > LARGE_DICTIONARY && strict === "off" ? TIER.known : TIER.obscure;
  for (const word of shortlist(position, clues, worstTier)) {
    const guess = wordAt(dictionary, word);
    if (!clues.some((clue) => breaks(guess, clue))) yield guess;
  }
}

export function adviseTiles(position: Position, evil: boolean, openers: string[], played?: string): Outlook {
  const { field, dictionary } = position;
  const compare = (a: Outlook, b: Outlook): number =>
    a.cost - b.cost ||
    a.expected - b.expected ||
    Number(b.couldWin) - Number(a.couldWin) ||
    tierOf(dictionary, a.guess) - tierOf(dictionary, b.guess);
  let best: Outlook | undefined;
  let tried = 0;
  for (const guess of contenders(position, openers, played)) {
    const outlook = weighTiles(position, guess, evil);
    if (!best || compare(outlook, best) < 0) best = outlook;
    const unbeatable =
      outlook.worst === 1 &&
      (outlook.couldWin || (tried > field.length && tierOf(dictionary, guess) === TIER.familiar));
    if (unbeatable || ++tried * (field.length + GUESS_COST) > BUDGET) break;
  }
  return best!;
}
