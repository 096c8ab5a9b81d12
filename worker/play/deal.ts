// Every stored game and past daily hangs on these derivations. Changing one needs a new record version.
import { Failure } from "../platform/failure";
import { indexOf, wholeField, wordAt, type Field } from "../search/pool";
import { shuffle } from "../search/random";
import type { Edition, Lexicon } from "../words/lexicon";
import { challengeWord } from "../challenges/challenge";
import { puzzleNumber } from "../platform/days";
import { secretNumbers, type Keys } from "../platform/keys";
import { dealtLengths, locate, wordCount } from "./lengths";
import type { GameRecord, Mode } from "./record";

/** The share of the pool from which a daily or ranked evil game starts, so that it cannot be rehearsed. */
const SECRET_SHARE = 0.85;

export type Dealer = { keys: Keys; lexicon: Lexicon };

type Source = Pick<
  GameRecord,
  "game" | "evil" | "edition" | "strikes" | "id" | "day" | "date" | "challenge" | "length" | "ranked"
>;

/** A classic game's word, or an evil game's seed and the words of any field that its adversary may use. */
export type Deal = { answer: string } | { seed: number; shareOf(field: Field): Field };

const labelOf = ({ game, evil, day, id }: Source): string => `${game}:${evil}:${day ?? id}`;

export function editionOf(lexicon: Lexicon, { edition }: Pick<Source, "edition">): Edition {
  const found = lexicon.edition(edition);
  if (!found)
    throw new Failure("not_found", "This game used a word list that the site no longer has. Start a new one.");
  return found;
}

/** Filters a field, but never down to nothing. */
function keep(field: Field, wanted: (word: number) => boolean): Field {
  const kept = new Uint32Array(field.length);
  let size = 0;
  for (let index = 0; index < field.length; index++) if (wanted(field[index]!)) kept[size++] = field[index]!;
  return size > 0 ? kept.subarray(0, size) : field;
}

/** The pool's words of the game's length, less those struck by its date. */
export function dealableField(lexicon: Lexicon, source: Source): Field {
  const list = editionOf(lexicon, source).list(source.length);
  const struck = new Set(lexicon.struckBy(source.date, source.strikes).map((word) => indexOf(list, word)));
  const field = wholeField(list.size);
  return struck.size === 0 ? field : keep(field, (word) => !struck.has(word));
}

/** A day's place in a secret permutation of the pool, which is shuffled anew each time it is used up. */
export async function dailyWord(
  keys: Keys,
  edition: Edition,
  mode: Mode,
  day: string,
): Promise<{ length: number; index: number }> {
  const lengths = dealtLengths(edition, mode);
  const size = wordCount(edition, lengths);
  const round = Math.floor((puzzleNumber(day) - 1) / size);
  const place = (puzzleNumber(day) - 1) % size;
  const numbers = await secretNumbers(keys, `daily:${mode.game}:${mode.evil}:${edition.id}:${round}`, place + 1);
  let used = 0;
  const order = shuffle(wholeField(size), () => numbers[used++]! / 2 ** 32, place + 1);
  return locate(edition, lengths, order[place]!);
}

async function dealAnswer({ keys, lexicon }: Dealer, source: Source): Promise<string> {
  if (source.challenge) return challengeWord(keys, source.game, source.challenge);
  const edition = editionOf(lexicon, source);
  const list = edition.list(source.length);
  if (source.day) {
    const word = wordAt(list, (await dailyWord(keys, edition, source, source.day)).index);
    if (!lexicon.struckBy(source.day, source.strikes).includes(word)) return word;
  }
  const field = dealableField(lexicon, source);
  const [number] = await secretNumbers(keys, `word:${labelOf(source)}`, 1);
  return wordAt(list, field[number! % field.length]!);
}

export async function deal(dealer: Dealer, source: Source): Promise<Deal> {
  if (!source.evil) return { answer: await dealAnswer(dealer, source) };
  const { size } = editionOf(dealer.lexicon, source).list(source.length);
  const secret = source.ranked || source.day !== null;
  const numbers = await secretNumbers(dealer.keys, `field:${labelOf(source)}`, secret ? size + 1 : 1);
  return {
    seed: numbers[0]!,
    shareOf: (field) => (secret ? keep(field, (word) => numbers[word + 1]! < SECRET_SHARE * 2 ** 32) : field),
  };
}
