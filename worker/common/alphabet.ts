/** The letters that are played. Searches know a letter by its number, which is its place in `letters`. */
export type Alphabet = {
  /** In the order in which strings sort, so that a sorted list of words is also sorted by number. */
  letters: string;
  /** Each letter's number, by character code. */
  numbers: Int8Array;
  /** The locale whose capitals it has. In Turkish, those of i and ı are İ and I. */
  casing: string;
};

/** A set of letters must fit in 32 bits. */
const MOST_LETTERS = 32;

export function createAlphabet(lowerCase: string, casing = "en"): Alphabet {
  const letters = [...lowerCase].toSorted().join("");
  if (letters.length > MOST_LETTERS) throw new Error(`An alphabet can have ${MOST_LETTERS} letters at most.`);
  const numbers = new Int8Array(letters.charCodeAt(letters.length - 1) + 1).fill(-1);
  for (let number = 0; number < letters.length; number++) numbers[letters.charCodeAt(number)] = number;
  return { letters, numbers, casing };
}

/** The number of a word's letter, or -1 if the alphabet lacks it. */
export const letterAt = ({ numbers }: Alphabet, word: string, position: number): number =>
  numbers[word.charCodeAt(position)] ?? -1;

export const numbersOf = (alphabet: Alphabet, word: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(word.length).map((_, position) => letterAt(alphabet, word, position));

/** A bit for each letter that a word contains. */
export function letterSetOf(alphabet: Alphabet, word: string): number {
  let set = 0;
  for (let position = 0; position < word.length; position++) set |= 1 << letterAt(alphabet, word, position);
  return set;
}

/** The first character of some text that is not in the alphabet. */
export const strayIn = ({ letters }: Alphabet, text: string): string | undefined =>
  [...text].find((character) => !letters.includes(character));

/** Upper case, letter for letter: ß does not become SS. */
export const capitals = (word: string, { casing }: Alphabet): string =>
  word.replace(/./gu, (letter) => {
    const capital = letter.toLocaleUpperCase(casing);
    return capital.length === letter.length ? capital : letter;
  });

/** Lower case as it is written, in which a Greek word ends with ς. */
export const smallLetters = (text: string, { casing }: Alphabet): string => text.toLocaleLowerCase(casing);
