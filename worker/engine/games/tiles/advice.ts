import { spreadOf } from "../../search/partition";
import { TIER, tierOf, wordAt, wholeField, type Dictionary, type Pool } from "../../search/pool";
import type { Position } from "../../search/position";
import type { Outlook } from "../../search/review";
import { breaks, cluesOf } from "./clues";
import { allCorrect, markAll } from "./marks";
import { shortlist } from "./shortlist";

/** The work allowed for one review, in scorings, and what trying one more guess costs in that unit. */
const BUDGET = 60_000;
const GUESS_COST = 45;
/** Up to this size every word of the field is tried, since one that could win beats its equals. */
const SMALL_FIELD = 100;
/** Up to this size no guess beats a word of the field. */
const TINY_FIELD = 2;

const isLastTry = ({ turns, limit }: Position): boolean => turns.length === limit - 1;

const usesOpeners = (position: Position, openers: string[]): boolean =>
  openers.length > 0 && position.turns.length === 0 && position.field.length > SMALL_FIELD && !isLastTry(position);

/** The cost is the number of words still to find: on average, or at worst against the adversary. */
export function weighTiles(position: Position, guess: string, evil: boolean): Outlook {
  const { pool, field, length } = position;
  const { squares, worst, chosen: wins } = spreadOf(markAll, pool, field, guess, allCorrect(length));
  const size = field.length;
  const measure = isLastTry(position) ? "loss" : evil ? "worst" : "mean";
  // The adversary wins with any one word that was not guessed.
  const loss = evil ? Number(size > wins) : (size - wins) / size;
  const cost = measure === "loss" ? loss : measure === "worst" && size > 1 ? worst : (squares - wins) / size;
  return { guess, expected: squares / size, worst, risk: 1, couldWin: wins > 0, measure, cost };
}

/** The field's familiar words. If it has none, such as when only a friend's rare word is left, its least rare. */
function* fittingWords({ pool, field, dictionary }: Position): Generator<string> {
  for (let tier: number = TIER.familiar, found = false; !found && tier <= TIER.offensive; tier++) {
    for (const index of field) {
      const word = wordAt(pool, index);
      if (tierOf(dictionary, word) !== tier) continue;
      found = true;
      yield word;
    }
  }
}

const firstOf = ([first]: Iterable<string>): string => first!;

/** Legal and familiar guesses that are worth weighing, likeliest first. */
function* contenders(position: Position, openers: string[], played?: string): Generator<string> {
  const { field, dictionary, turns, strict } = position;
  if (played && tierOf(dictionary, played) === TIER.familiar) yield played;
  if (usesOpeners(position, openers)) return yield* openers;
  // On the last try, one word that could win is as good as another.
  if (isLastTry(position) || field.length > SMALL_FIELD) yield firstOf(fittingWords(position));
  else yield* fittingWords(position);
  if (isLastTry(position) || field.length <= TINY_FIELD) return;
  const clues = cluesOf(turns, strict);
  for (const word of shortlist(position, clues)) {
    const guess = wordAt(dictionary, word);
    if (!clues.some((clue) => breaks(guess, clue)) && !turns.some((turn) => turn.guess === guess)) yield guess;
  }
}

const compare = (a: Outlook, b: Outlook): number =>
  a.cost - b.cost || (a.measure === "loss" ? 0 : a.expected - b.expected || Number(b.couldWin) - Number(a.couldWin));

export function adviseTiles(position: Position, evil: boolean, openers: string[], played?: string): Outlook {
  const { field } = position;
  let best: Outlook | undefined;
  let tried = 0;
  for (const guess of contenders(position, openers, played)) {
    const outlook = weighTiles(position, guess, evil);
    if (!best || compare(outlook, best) < 0) best = outlook;
    const unbeatable = best.worst === 1 && (best.couldWin || tried > field.length);
    if (unbeatable || ++tried * (field.length + GUESS_COST) > BUDGET) break;
  }
  return best!;
}

export function effortOfTiles(position: Position, openers: string[]): number {
  const { field } = position;
  const weighing = (guesses: number): number => Math.min(BUDGET, guesses * (field.length + GUESS_COST));
  if (isLastTry(position) || field.length <= TINY_FIELD) return weighing(1 + TINY_FIELD);
  return usesOpeners(position, openers) ? weighing(1 + openers.length) : BUDGET;
}

const OPENER_SCORINGS = 20_000_000;
const OPENERS_KEPT = 12;

/** The best familiar first guesses by mean and by worst case. */
export function findOpeners(pool: Pool, dictionary: Dictionary): string[] {
  const field = wholeField(pool.size);
  const position: Position = {
    length: pool.length,
    limit: Infinity,
    strict: "off",
    turns: [],
    pool,
    field,
    dictionary,
  };
  const outlooks = [...shortlist(position, [])]
    .slice(0, OPENER_SCORINGS / pool.size)
    .map((word) => weighTiles(position, wordAt(dictionary, word), false));
  const bestBy = (measure: (outlook: Outlook) => number): Outlook[] =>
    outlooks.toSorted((a, b) => measure(a) - measure(b) || a.cost - b.cost).slice(0, OPENERS_KEPT);
  const byWorst = bestBy((outlook) => outlook.worst);
  const alternating = bestBy((outlook) => outlook.cost).flatMap((outlook, rank) => [outlook, byWorst[rank]!]);
  return [...new Set(alternating.map((outlook) => outlook.guess))];
}
