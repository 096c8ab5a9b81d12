import { capitals, smallLetters } from "../../common/alphabet";
import type { Language } from "../../common/folding";
import {
  createPool,
  indexOf,
  LONGEST_WORD,
  SHORTEST_WORD,
  type Dictionary,
  type Pool,
  type WordList,
} from "../search/pool";

export type Definition = { partOfSpeech: string; text: string };

/** Who wrote a definition: WordNet's authors, a model for this project, or the site's operator. */
export type DefinitionSource = "wordnet" | "model" | "site";

export type Credited = Definition & { source: DefinitionSource };

/** Where a list lies in the packed file: its word count and the byte offsets of its columns. */
type Shelf<Column extends string> = { size: number } & Record<Column, number>;

/** A text for each of some words, by their length. */
type Texts = Record<number, Shelf<"letters" | "offsets" | "texts">>;

/** A pool by its checksum, and when the operator chose it. */
export type EditionChoice = { id: string; chosen: string };

/** What a game worked out about the answers of one length, when the words were built. */
export type Notes = { par?: number; openers?: string[] };

/** The packed file is this header as JSON, after its byte length as 32 bits, and then the columns. */
export type Header = {
  choices: EditionChoice[];
  /** Each struck word with the first day on which it is no longer dealt. */
  struck: [word: string, day: string][];
  guesses: Record<number, Shelf<"letters" | "tiers">>;
  pools: Record<string, Record<number, Shelf<"letters"> & { notes: Record<string, Notes> }>>;
  /** Only of words that are written otherwise than they are played. */
  spellings: Texts;
  /** Each is a source, a part of speech and a text, with tabs between. */
  definitions?: Texts;
};

/** The answers of one edition. */
export type Edition = {
  id: string;
  lengths: number[];
  list(length: number): WordList;
  pool(length: number): Pool;
  notes(game: string, length: number): Notes;
};

/** One language's words. */
export type Lexicon = {
  language: Language;
  /** Oldest first. The last one supplies new games. */
  choices: EditionChoice[];
  current: Edition;
  edition(id: string): Edition | undefined;
  dictionary(length: number): Dictionary;
  /** Undefined for a word that the dictionary lacks. */
  tier(word: string): number | undefined;
  has(word: string): boolean;
  /** The word as it is written. */
  spell(word: string): string;
  /** Undefined if the language has no definitions at all. */
  define(word: string): Definition[] | undefined;
  definitionSource(word: string): DefinitionSource | undefined;
  /** How many words have been struck. The list only grows. */
  strikes: number;
  /** Those of the first `strikes` struck words that are no longer dealt on a day. */
  struckBy(day: string, strikes: number): string[];
};

/** The length of no word, whose pack has the answers and nothing else. */
export const ANSWERS_ONLY = 0;

/** Besides its whole pack, a language has a small one for each of these: every answer, and that length's other words. */
export const PACK_LENGTHS = [
  ANSWERS_ONLY,
  ...Array.from({ length: LONGEST_WORD - SHORTEST_WORD + 1 }, (_, index) => SHORTEST_WORD + index),
];

const NO_WORDS = { size: 0, letters: 0, tiers: 0, offsets: 0, texts: 0 };

/** Reads the packed file in place. Only a pool's scoring tables are built, each on first use. */
export function openLexicon(language: Language, file: ArrayBuffer): Lexicon {
  const { alphabet } = language;
  const decoder = new TextDecoder();
  const body = 4 + new DataView(file).getUint32(0, true);
  const header: Header = JSON.parse(decoder.decode(file.slice(4, body)));
  const bytes = (offset: number, count: number): Uint8Array => new Uint8Array(file, body + offset, count);
  const numbers = (offset: number, count: number): Uint32Array => new Uint32Array(file, body + offset, count);
  const listOn = ({ size, letters }: Shelf<"letters">, length: number): WordList => ({
    alphabet,
    length,
    size,
    letters: bytes(letters, size * length),
  });

  function textOf(texts: Texts, word: string): string | undefined {
    const shelf = texts[word.length] ?? NO_WORDS;
    const index = indexOf(listOn(shelf, word.length), word);
    if (index < 0) return undefined;
    const [start = 0, end = 0] = numbers(shelf.offsets + 4 * index, 2);
    return decoder.decode(bytes(shelf.texts + start, end - start));
  }

  function dictionary(length: number): Dictionary {
    const shelf = header.guesses[length] ?? NO_WORDS;
    const { size, letters } = listOn(shelf, length);
    return { alphabet, length, size, letters, tiers: bytes(shelf.tiers, size) };
  }

  function tier(word: string): number | undefined {
    const list = dictionary(word.length);
    return list.tiers[indexOf(list, word)];
  }

  const entryOf = (word: string): string[] => textOf(header.definitions ?? {}, word)?.split("\t") ?? [];

  function openEdition([id, shelves]: [string, Header["pools"][string]]): [string, Edition] {
    const pools: Pool[] = [];
    const list = (length: number): WordList => listOn(shelves[length] ?? NO_WORDS, length);
    return [
      id,
      {
        id,
        lengths: Object.keys(shelves).map(Number),
        list,
        pool: (length) => (pools[length] ??= createPool(list(length))),
        notes: (game, length) => shelves[length]?.notes[game] ?? {},
      },
    ];
  }
  const editions = new Map(Object.entries(header.pools).map(openEdition));

  return {
    language,
    choices: header.choices,
    current: editions.get(header.choices.at(-1)!.id)!,
    edition: (id) => editions.get(id),
    strikes: header.struck.length,
    struckBy: (day, strikes) =>
      header.struck
        .slice(0, strikes)
        .filter(([, firstDay]) => firstDay <= day)
        .map(([word]) => word),

    dictionary,
    tier,
    has: (word) => tier(word) !== undefined,

    // A rare word has no spelling here, but a trip through capitals restores its final ς.
    spell: (word) => textOf(header.spellings, word) ?? smallLetters(capitals(word, alphabet), alphabet),

    define(word) {
      const [, partOfSpeech, text] = entryOf(word);
      return header.definitions && (partOfSpeech && text ? [{ partOfSpeech, text }] : []);
    },

    definitionSource: (word) => entryOf(word)[0] as DefinitionSource | undefined,
  };
}
