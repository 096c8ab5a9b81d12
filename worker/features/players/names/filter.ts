import { LONGEST_WORD, TIER, tierOf } from "../../../engine/search/pool";
import type { Lexicon } from "../../../engine/words/lexicon";
import { readingsOf } from "./readings";

/** Folded entries, in any language. The likelier a string is to occur in a real name, the more it takes to count. */
export type NameLists = {
  /** Unmistakable, even inside a word that is otherwise unknown. */
  anywhere: readonly string[];
  /** Rude alone, or when the rest of the word is common words, companions and endings. */
  roots: ReadonlySet<string>;
  /** Rude alone, or when the rest of the word is long common words, companions and padding. */
  words: ReadonlySet<string>;
  /** Rude alone, unless the dictionary vouches for them. */
  suspects: ReadonlySet<string>;
  /** Harmless words that insults are built with. */
  companions: ReadonlySet<string>;
  padding: ReadonlySet<string>;
  endings: ReadonlySet<string>;
  /** Real names, which pass whatever they spell. */
  allowed: ReadonlySet<string>;
};

type Test = (text: string) => boolean;

/** Shorter strings arise by chance, as when Bo Ng is run together or Penistone is taken apart. */
const BEYOND_CHANCE = 6;

const orPlural = (test: Test, text: string): boolean =>
  test(text) || (text.length > 3 && (text.endsWith("s") || text.endsWith("z")) && test(text.slice(0, -1)));

/** Whether a word divides wholly into parts that are rude or filler, at least one of them rude. */
function isCompound(word: string, isRude: Test, isFiller: Test): boolean {
  // For each length at which the word's start divides, whether it can do so with a rude part.
  const rudeBy: (boolean | undefined)[] = [false];
  for (let start = 0; start < word.length; start++) {
    if (rudeBy[start] === undefined) continue;
    for (let end = start + 1; end <= Math.min(word.length, start + LONGEST_WORD); end++) {
      if (rudeBy[end]) continue;
      const part = word.slice(start, end);
      if (orPlural(isRude, part)) rudeBy[end] = true;
      else if (orPlural(isFiller, part)) rudeBy[end] = rudeBy[start];
    }
  }
  return rudeBy[word.length] === true;
}

function isRudeWord(lists: NameLists, lexicon: Lexicon, word: string): boolean {
  const tier = (text: string): number => tierOf(lexicon.dictionary(text.length), text);
  const isRoot: Test = (part) => lists.roots.has(part);
  const isListed: Test = (part) => isRoot(part) || lists.words.has(part);
  const isCommon: Test = (part) => tier(part) <= TIER.seldom;
  const isTrimming: Test = (part) => lists.companions.has(part) || lists.padding.has(part);

  if (lists.allowed.has(word)) return false;
  if (isListed(word)) return true;
  if (tier(word) <= TIER.known) return false;
  const undoubled = word.replace(/(.)\1+/g, "$1");
  return (
    lists.suspects.has(word) ||
    lists.anywhere.some((rude) => word.includes(rude) || undoubled.includes(rude)) ||
    isCompound(word, isListed, (part) => isTrimming(part) || (part.length >= BEYOND_CHANCE && isCommon(part))) ||
    isCompound(word, isRoot, (part) => isTrimming(part) || lists.endings.has(part) || isListed(part) || isCommon(part))
  );
}

/** Whether neighbouring words are rude together: a listed phrase, a word with gaps in it, or Big Dick. */
function isRudePhrase(lists: NameLists, phrase: string[]): boolean {
  const joined = phrase.join("");
  const isListed: Test = (text) => lists.words.has(text);
  return (
    isListed(phrase.join(" ")) ||
    lists.anywhere.includes(joined) ||
    lists.roots.has(joined) ||
    (joined.length >= BEYOND_CHANCE && (isListed(joined) || lists.suspects.has(joined))) ||
    (phrase.length === 2 &&
      phrase.some((word) => orPlural(isListed, word)) &&
      phrase.some((word) => lists.companions.has(word)))
  );
}

/** Every run of two or more neighbouring words, as its start and end. */
const spansOf = (words: string[]): [number, number][] =>
  words.flatMap((_, start) => words.slice(start + 1).map((_word, more): [number, number] => [start, start + more + 2]));

/** Makes one word of each run of single letters. */
function joinSpelledOut(words: string[]): string[] {
  const isSingle = (index: number): boolean => words[index]?.length === 1;
  const marked = words.map((word, index) => (isSingle(index) && isSingle(index + 1) ? word : `${word} `));
  return marked.join("").trimEnd().split(" ");
}

function isRudeReading(lists: NameLists, lexicon: Lexicon, reading: string[]): boolean {
  const words = joinSpelledOut(reading);
  const spans = spansOf(words);
  const allowed = spans.filter(([start, end]) => lists.allowed.has(words.slice(start, end).join(" ")));
  const isExcused = (start: number, end: number): boolean => allowed.some(([from, to]) => from <= start && end <= to);
  return (
    words.some((word, index) => !isExcused(index, index + 1) && isRudeWord(lists, lexicon, word)) ||
    spans.some(([start, end]) => !isExcused(start, end) && isRudePhrase(lists, words.slice(start, end)))
  );
}

export const isOffensiveName = (lists: NameLists, lexicon: Lexicon, name: string): boolean =>
  readingsOf(name).some((reading) => isRudeReading(lists, lexicon, reading));
