import type { Alphabet } from "../../worker/common/alphabet";
import { RULES } from "../../worker/engine/games";
import { createDictionary, createPool, listOf, type Dictionary, type Pool } from "../../worker/engine/search/pool";
import type { Credited, Header, Notes } from "../../worker/engine/words/lexicon";

export type Contents = Pick<Header, "choices" | "struck"> & {
  alphabet: Alphabet;
  tiers: Map<string, number>;
  pools: Map<string, string[]>;
  spellings?: Map<string, string>;
  definitions?: Map<string, Credited>;
};

/** What each game that can be played at a pool's length works out in advance. */
const notesOn = (pool: Pool, dictionary: Dictionary): Record<string, Notes> =>
  Object.fromEntries(
    Object.entries(RULES)
      .filter(([, { playableLengths }]) => pool.length >= playableLengths[0] && pool.length <= playableLengths[1])
      .map(([game, { adversary, review }]) => [
        game,
        { par: adversary?.par?.(pool), openers: review?.openers?.(pool, dictionary) },
      ]),
  );

function byLength<Value>(
  words: Iterable<string>,
  make: (sorted: string[], length: number) => Value,
): Record<number, Value> {
  const groups: Record<number, string[]> = {};
  for (const word of words) (groups[word.length] ??= []).push(word);
  return Object.fromEntries(
    Object.entries(groups).map(([length, group]) => [length, make(group.toSorted(), Number(length))]),
  );
}

/** Columns start on multiples of four, so that they can be read in place as 32-bit numbers. */
const padded = (size: number): number => Math.ceil(size / 4) * 4;

/** Writes the file that `openLexicon` reads. */
export function pack({ alphabet, choices, struck, tiers, pools, spellings, definitions }: Contents): Buffer {
  const columns: Buffer[] = [];
  let end = 0;
  function append(column: Uint8Array | Uint32Array): number {
    const bytes = Buffer.from(column.buffer, column.byteOffset, column.byteLength);
    columns.push(Buffer.concat([bytes], padded(bytes.length)));
    end += padded(bytes.length);
    return end - padded(bytes.length);
  }

  const dictionaries: Record<number, Dictionary> = {};
  const guesses = byLength(tiers.keys(), (words, length) => {
    const dictionary = createDictionary(listOf(alphabet, words, length), words, (word) => tiers.get(word)!);
    dictionaries[length] = dictionary;
    const { size, letters } = dictionary;
    return { size, letters: append(letters), tiers: append(dictionary.tiers) };
  });

  const packPool = (answers: string[]): Header["pools"][string] =>
    byLength(answers, (words, length) => {
      const pool = createPool(listOf(alphabet, words, length));
      return { size: pool.size, letters: append(pool.letters), notes: notesOn(pool, dictionaries[length]!) };
    });

  const packTexts = (entries: [word: string, text: string][]): Header["spellings"] => {
    const textOf = new Map(entries);
    return byLength(textOf.keys(), (words, length) => {
      const texts = words.map((word) => Buffer.from(textOf.get(word)!));
      const offsets = new Uint32Array(words.length + 1);
      for (const [index, text] of texts.entries()) offsets[index + 1] = offsets[index]! + text.length;
      const letters = append(listOf(alphabet, words, length).letters);
      return { size: words.length, letters, offsets: append(offsets), texts: append(Buffer.concat(texts)) };
    });
  };

  const packedPools = Object.fromEntries([...pools].map(([id, answers]) => [id, packPool(answers)]));
  const header: Header = {
    choices,
    struck,
    guesses,
    pools: packedPools,
    spellings: packTexts([...(spellings ?? [])].filter(([word, written]) => written !== word)),
    definitions:
      definitions &&
      packTexts(
        [...definitions].map(([word, { source, partOfSpeech, text }]) => [
          word,
          [source, partOfSpeech, text].join("\t"),
        ]),
      ),
  };
  const json = Buffer.from(JSON.stringify(header));
  const prefix = Buffer.alloc(4 + padded(json.length), " ");
  prefix.writeUInt32LE(prefix.length - 4);
  json.copy(prefix, 4);
  return Buffer.concat([prefix, ...columns]);
}
