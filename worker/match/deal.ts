// Every stored game and past daily hangs on these derivations. Changing one needs a new record version.

import { puzzleNumber } from "../common/days";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { RULES } from "../engine/games";
import { labelsOf, type Variant } from "../engine/games/variant";
import { indexOf, wholeField, wordAt, type Field } from "../engine/search/pool";
import { shuffle } from "../engine/search/random";
import type { Edition, Lexicon } from "../engine/words/lexicon";
import { secretNumbers, type Keys } from "../keys/keys";
import { dealtLengths, locate, wordCount } from "./lengths";
import { dayOf, roundOf, type GameRecord } from "./record";

/** The share of the pool that a daily's, a room's or a ranked adversary uses, so that it cannot be rehearsed. */
const SECRET_SHARE = 0.85;

/** The secrets, the words of the game's language, and what a jumble must not spell. */
export type Dealer = { keys: Keys; lexicon: Lexicon; isRude?: (text: string) => boolean };

function labelOf(record: GameRecord): string {
  const round = roundOf(record);
  return `${labelsOf(record).deal}:${round ? `room:${round.draw}` : (dayOf(record) ?? record.id)}`;
}

export function editionOf(lexicon: Lexicon, { edition }: { edition: string }): Edition {
  const found = lexicon.edition(edition);
  if (!found)
    throw new Failure("not_found", msg("This game used a word list that the site no longer has. Start a new one."));
  return found;
}

/** Filters a field, unless fewer than `least` words would be left. */
function keep(field: Field, wanted: (word: number) => boolean, least = 1): Field {
  const kept = new Uint32Array(field.length);
  let size = 0;
  for (let index = 0; index < field.length; index++) if (wanted(field[index]!)) kept[size++] = field[index]!;
  return size >= least ? kept.subarray(0, size) : field;
}

/** The pool's words of the game's length, less those struck by its date. */
export function dealableField(lexicon: Lexicon, record: GameRecord): Field {
  const list = editionOf(lexicon, record).list(record.length);
  const struck = new Set(lexicon.struckBy(record.date, record.strikes).map((word) => indexOf(list, word)));
  const field = wholeField(list.size);
  return struck.size === 0 ? field : keep(field, (word) => !struck.has(word), RULES[record.game].answerCount);
}

/**
 * A day's round, and its place in it. Up to three days are live when a pool is first served, so the first round starts
 * on the last of them and lends its end to the other two: from whichever a player starts, no word comes twice.
 */
function turnOf(day: string, daysInRound: number, origin?: string): { round: string; place: number } {
  const offset = puzzleNumber(day) - (origin ? puzzleNumber(origin) + 2 : 1);
  const round = Math.max(0, Math.floor(offset / daysInRound));
  return { round: origin ? `${origin}:${round}` : `${round}`, place: (offset + 2 * daysInRound) % daysInRound };
}

/** A day's places in a secret permutation of the pool, which is shuffled anew each time it is used up. */
export async function dailyWords(
  keys: Keys,
  edition: Edition,
  variant: Variant,
  day: string,
  origin?: string,
): Promise<string[]> {
  const { answerCount } = RULES[variant.game];
  const lengths = dealtLengths(edition, variant);
  const size = wordCount(edition, lengths);
  const { round, place } = turnOf(day, Math.floor(size / answerCount), origin);
  const end = (place + 1) * answerCount;
  const numbers = await secretNumbers(keys, `daily:${labelsOf(variant).deal}:${edition.id}:${round}`, end);
  let used = 0;
  const order = shuffle(wholeField(size), () => numbers[used++]! / 2 ** 32, end);
  return Array.from(order.subarray(end - answerCount, end), (rank) => {
    const { length, index } = locate(edition, lengths, rank);
    return wordAt(edition.list(length), index);
  });
}

/** A game's words: those `given`, with a secret draw in each gap. All are different. */
export async function drawWords(
  { keys, lexicon }: Dealer,
  record: GameRecord,
  given: (string | undefined)[],
): Promise<string[]> {
  if (given.every((word) => word !== undefined)) return given;
  const list = editionOf(lexicon, record).list(record.length);
  const numbers = await secretNumbers(keys, `word:${labelOf(record)}`, given.length);
  const taken = given.map((word) => indexOf(list, word ?? ""));
  const field = dealableField(lexicon, record);
  return given.map((word, place) => {
    if (word) return word;
    const untaken = keep(field, (index) => !taken.includes(index));
    taken[place] = untaken[numbers[place]! % untaken.length]!;
    return wordAt(list, taken[place]);
  });
}

/** An evil game's seed, and the words of any field that its adversary may use. */
export async function dealAdversary(
  { keys, lexicon }: Dealer,
  record: GameRecord,
): Promise<{ seed: number; shareOf(field: Field): Field }> {
  const { size } = editionOf(lexicon, record).list(record.length);
  const secret = record.ranked || record.source.kind !== "own";
  const numbers = await secretNumbers(keys, `field:${labelOf(record)}`, secret ? size + 1 : 1);
  return {
    seed: numbers[0]!,
    shareOf: (field) => (secret ? keep(field, (word) => numbers[word + 1]! < SECRET_SHARE * 2 ** 32) : field),
  };
}
