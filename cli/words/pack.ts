import { parOf } from "../../worker/games/hangman/dodge";
import { createPool, letterSetOf, type Dictionary, type WordList } from "../../worker/search/pool";
import { LONGEST_GUESS } from "../../worker/games/tiles/marks";
import type { Definition, Header } from "../../worker/words/lexicon";
import { findOpeners } from "./openers";

export type Contents = Pick<Header, "choices" | "struck"> & {
  tiers: Map<string, number>;
  pools: Map<string, string[]>;
  definitions: Map<string, Definition[]>;
};

export const listOf = (sorted: string[], length: number): WordList => ({
  length,
  size: sorted.length,
  letters: new TextEncoder().encode(sorted.join("")),
});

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
export function pack({ choices, struck, tiers, pools, definitions }: Contents): Buffer {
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
    const dictionary = {
      ...listOf(words, length),
      letterSets: Uint32Array.from(words, letterSetOf),
      tiers: Uint8Array.from(words, (word) => tiers.get(word)!),
    };
    dictionaries[length] = dictionary;
    const { size, letters, letterSets } = dictionary;
    return { size, letters: append(letters), letterSets: append(letterSets), tiers: append(dictionary.tiers) };
  });

  const packPool = (answers: string[]): Header["pools"][string] =>
    byLength(answers, (words, length) => {
      const pool = createPool(listOf(words, length));
      const openers = length <= LONGEST_GUESS ? findOpeners(pool, dictionaries[length]!) : [];
      return { size: pool.size, letters: append(pool.letters), par: parOf(pool), openers };
    });

  const defined = byLength(definitions.keys(), (words, length) => {
    const texts = words.map((word) =>
      Buffer.from(JSON.stringify(definitions.get(word)!.map((sense) => [sense.partOfSpeech, sense.text]))),
    );
    const offsets = new Uint32Array(words.length + 1);
    for (const [index, text] of texts.entries()) offsets[index + 1] = offsets[index]! + text.length;
    const letters = append(listOf(words, length).letters);
    return { size: words.length, letters, offsets: append(offsets), texts: append(Buffer.concat(texts)) };
  });

  const packedPools = Object.fromEntries([...pools].map(([id, answers]) => [id, packPool(answers)]));
  const header: Header = { choices, struck, guesses, pools: packedPools, definitions: defined };
  const json = JSON.stringify(header);
  const prefix = Buffer.alloc(4 + padded(json.length), " ");
  prefix.writeUInt32LE(prefix.length - 4);
  prefix.write(json, 4);
  return Buffer.concat([prefix, ...columns]);
}
