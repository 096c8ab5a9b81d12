import { letterAt, numbersOf, type Alphabet } from "../../common/alphabet";

export const SHORTEST_WORD = 3;
/** A set of positions must fit in 16 bits. */
export const LONGEST_WORD = 16;
/** The dictionary is complete up to this length. */
export const LONGEST_GUESS = 8;
/** Sorted words of one length, packed end to end as letter numbers. */
export type WordList = { alphabet: Alphabet; length: number; size: number; letters: Uint8Array };

/** The answers of one length, laid out for scoring. */
export type Pool = WordList & {
  /** `spots[letter][word]` has a bit for each position at which the word has that letter. */
  spots: Uint16Array[];
  /** For each word, a bit for each letter that it contains. */
  letterSets: Uint32Array;
};

/** A `seldom` word is rated as common, but hardly anyone says or writes it: `weest`, `hided`. */
export const TIER = { familiar: 0, seldom: 1, known: 2, obscure: 3, offensive: 4 } as const;

/** The valid guesses of one length, each with its `TIER`. */
export type Dictionary = WordList & { tiers: Uint8Array };

/** The words of a pool that are still possible, as indexes into it. */
export type Field = Uint32Array;

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function spotsOf(letter: string, word: string): number {
  const code = letter.charCodeAt(0);
  let spots = 0;
  for (let position = 0; position < word.length; position++)
    if (word.charCodeAt(position) === code) spots |= 1 << position;
  return spots;
}

export function wordAt({ alphabet, letters, length }: WordList, index: number): string {
  let word = "";
  for (let at = index * length; word.length < length; at++) word += alphabet.letters[letters[at]!];
  return word;
}

/** The word's index in the list, or -1. */
export function indexOf({ alphabet, letters, length, size }: WordList, word: string): number {
  let low = 0;
  let high = word.length === length ? size : 0;
  while (low < high) {
    const middle = (low + high) >>> 1;
    let order = 0;
    for (let at = 0; order === 0 && at < length; at++)
      order = letters[middle * length + at]! - letterAt(alphabet, word, at);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** A word that the dictionary lacks has not been vetted, so it counts as offensive. */
export const tierOf = (dictionary: Dictionary, word: string): number =>
  dictionary.tiers[indexOf(dictionary, word)] ?? TIER.offensive;

export const listOf = (alphabet: Alphabet, words: string[], length: number): WordList => ({
  alphabet,
  length,
  size: words.length,
  letters: numbersOf(alphabet, words.join("")),
});

export const createDictionary = (
  list: WordList,
  words: string[],
  tierOfWord: (word: string) => number,
): Dictionary => ({
  ...list,
  tiers: Uint8Array.from(words, tierOfWord),
});

export function createPool({ alphabet, length, size, letters }: WordList): Pool {
  const spots = Array.from(alphabet.letters, () => new Uint16Array(size));
  const letterSets = new Uint32Array(size);
  for (let word = 0; word < size; word++) {
    for (let position = 0; position < length; position++) {
      const letter = letters[word * length + position]!;
      spots[letter]![word]! |= 1 << position;
      letterSets[word]! |= 1 << letter;
    }
  }
  return { alphabet, length, size, letters, spots, letterSets };
}

export function wholeField(size: number): Field {
  const field = new Uint32Array(size);
  for (let index = 0; index < size; index++) field[index] = index;
  return field;
}

export const wordsOf = (list: WordList, field: Field = wholeField(list.size)): string[] =>
  Array.from(field, (index) => wordAt(list, index));
