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
      .filter(([, { setsOnly }]) => !setsOnly)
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

/** Lays columns end to end. `append` gives a column's offset. */
function createBody(): { columns: Buffer[]; append(column: Uint8Array | Uint32Array): number } {
  const columns: Buffer[] = [];
  let end = 0;
  return {
    columns,
    append(column) {
      const bytes = Buffer.from(column.buffer, column.byteOffset, column.byteLength);
      columns.push(Buffer.concat([bytes], padded(bytes.length)));
      end += padded(bytes.length);
      return end - padded(bytes.length);
    },
  };
}

type TextColumns = { size: number; letters: Uint8Array; offsets: Uint32Array; texts: Uint8Array };

const textColumns = (alphabet: Alphabet, entries: [word: string, text: string][]): Record<number, TextColumns> => {
  const textOf = new Map(entries);
  return byLength(textOf.keys(), (words, length) => {
    const texts = words.map((word) => Buffer.from(textOf.get(word)!));
    const offsets = new Uint32Array(words.length + 1);
    for (const [index, text] of texts.entries()) offsets[index + 1] = offsets[index]! + text.length;
    return {
      size: words.length,
      letters: listOf(alphabet, words, length).letters,
      offsets,
      texts: Buffer.concat(texts),
    };
  });
};

const mapLengths = <From, To>(
  lists: Record<number, From>,
  make: (list: From) => To,
  only?: number,
): Record<number, To> =>
  Object.fromEntries(
    Object.entries(lists)
      .filter(([length]) => only === undefined || Number(length) === only)
      .map(([length, list]) => [length, make(list)]),
  );

/** Gives a writer of the file that `openLexicon` reads: whole, or with every answer but `only` one length's other words. */
export function packer({ alphabet, choices, struck, tiers, ...contents }: Contents): (only?: number) => Buffer {
  const dictionaries = byLength(tiers.keys(), (words, length) =>
    createDictionary(listOf(alphabet, words, length), words, (word) => tiers.get(word)!),
  );
  const pools = [...contents.pools].map(([id, answers]) => ({
    id,
    lists: byLength(answers, (words, length) => {
      const pool = createPool(listOf(alphabet, words, length));
      return { ...pool, notes: notesOn(pool, dictionaries[length]!) };
    }),
  }));
  const spellings = textColumns(
    alphabet,
    [...(contents.spellings ?? [])].filter(([word, written]) => written !== word),
  );
  const definitions =
    contents.definitions &&
    textColumns(
      alphabet,
      [...contents.definitions].map(([word, { source, partOfSpeech, text }]) => [
        word,
        [source, partOfSpeech, text].join("\t"),
      ]),
    );

  return (only) => {
    const { columns, append } = createBody();
    const shelveTexts = ({ size, letters, offsets, texts }: TextColumns): Header["spellings"][number] => ({
      size,
      letters: append(letters),
      offsets: append(offsets),
      texts: append(texts),
    });
    const header: Header = {
      choices,
      struck,
      guesses: mapLengths(
        dictionaries,
        (list) => ({ size: list.size, letters: append(list.letters), tiers: append(list.tiers) }),
        only,
      ),
      pools: Object.fromEntries(
        pools.map(({ id, lists }) => [
          id,
          mapLengths(lists, ({ size, letters, notes }) => ({ size, letters: append(letters), notes })),
        ]),
      ),
      spellings: mapLengths(spellings, shelveTexts, only),
      definitions: definitions && mapLengths(definitions, shelveTexts, only),
    };
    const json = Buffer.from(JSON.stringify(header));
    const prefix = Buffer.alloc(4 + padded(json.length), " ");
    prefix.writeUInt32LE(prefix.length - 4);
    json.copy(prefix, 4);
    return Buffer.concat([prefix, ...columns]);
  };
}

export const pack = (contents: Contents): Buffer => packer(contents)();
