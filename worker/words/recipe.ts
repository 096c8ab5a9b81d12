/** A written word's place in the frequency lists: 0 for the commonest, Infinity if they lack it. */
export type Rank = (written: string) => number;

/** What a recipe may ask of its dictionary. */
export type Lookup = {
  rank: Rank;
  /** Whether it lists a word as such, and not only as a form of another. */
  isEntry(word: string): boolean;
  /** What an entry's suffixes make of it. */
  formsOf(word: string): string[];
  /** The words from which a suffix makes a common word. */
  basesOf(word: string): string[];
};

/** How the word build makes a language's lists from a Hunspell dictionary. The Worker loads none of this. */
export type Recipe = {
  /** Of the answers. Stored games depend on them, so the build refuses any change. */
  checksum: string;
  /** Answers that are written otherwise than the commonest word with the same played letters. */
  spellings?: string;
  /** The package with the Hunspell dictionary. */
  dictionary: string;
  /** Applied to the text of both its files. */
  rewrite?: (text: string) => string;
  /** The frequency lists: zxcvbn-ts packages, or packages' files of one word a line, the commonest first. */
  frequencies: string[];
  /** As they are played. A word without one is taken for an abbreviation. */
  vowels: string;
  /** Abbreviations and names that the dictionary does not mark as such, in lower case. */
  notWords?: string;
  /** Dictionary lines to leave out. */
  skip?: RegExp;
  /** Dictionary lines that give guesses but no candidates. */
  guessOnly?: RegExp;
  /** Prefix flags whose forms are kept only if they are common. */
  doubtfulPrefixes?: string[];
  /** For a language that capitalises its nouns and joins them. */
  nouns?: {
    /** The flag of an entry that can start a compound. */
    startFlag: string;
    /** Nouns that the dictionary lists as it does names. */
    takenForNames: string;
    /** Nouns that are commoner than the same letters in lower case, which the frequency lists cannot tell. */
    commoner: string;
    /** Parts that are joined in every way, to make guesses. */
    everyday: { starts: string; ends: string };
  };
  /** Whether a common form that the dictionary derives from `stem` is a word in its own right. */
  isRoot?: (form: string, stem: string, rank: Rank) => boolean;
  /** Whether a common word that the dictionary lists as a root is only a form of another. */
  isInflection?: (word: string, dictionary: Lookup) => boolean;
  /** A candidate's proper spelling, where the frequency lists have a lax one. */
  respell?: (word: string, dictionary: Lookup) => string;

  // Further guesses, on which no answer depends.
  /** Packages' JSON files, whose values are words. */
  wordLists?: string[];
  /** Regular forms of a common root that the dictionary lacks, such as diminutives. */
  derive?: (root: string, dictionary: Lookup) => string[];
};

/** Whether a word is far commoner than another. */
export const outshines = (word: string, other: string, rank: Rank): boolean => 4 * rank(word) < rank(other);
