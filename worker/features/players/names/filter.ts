import { comparable } from "../../../common/folding";
import { LONGEST_WORD, TIER, tierOf } from "../../../engine/search/pool";
import type { Lexicon } from "../../../engine/words/lexicon";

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

/** The runs of letters and the runs of digits. */
export const wordsIn = (text: string): string[] => text.match(/\p{L}+|\d+/gu) ?? [];

/** Each letter, then what may stand for it: digits, signs, Cyrillic, Greek and small capitals. */
const LOOKALIKES =
  "a4@аαᴀ bвβьʙ cс¢ᴄ dԁᴅ e3еεᴇ fꜰƒ gɢɡ hнһʜ i1!*іιɪ jј kкκᴋ lʟ mмᴍ nηпɴ o0оοᴏ pрρᴘ rгʀ s5$ѕꜱ t7тτᴛ uυμսᴜ wᴡ xхχ yуʏ";
const USUAL = new Map(LOOKALIKES.split(" ").flatMap(([letter, ...signs]) => signs.map((sign) => [sign, letter!])));
const RARER = new Map([...USUAL, ["1", "l"], ["*", "u"], ["6", "g"], ["9", "g"], ["8", "b"]]);

const swap = (text: string, letters: Map<string, string>): string =>
  Array.from(text, (sign) => letters.get(sign) ?? sign).join("");

/** The ways to read a name, each as folded words: as typed, split at capitals, and with disguises undone. */
function readingsOf(name: string): string[][] {
  const plain = comparable(name);
  // Long numbers are seldom letters in disguise.
  const short = plain.replace(/\d{3,}/g, "");
  const undisguised = swap(short, USUAL);
  const texts = new Set([
    plain,
    comparable(name.replace(/([a-z])(?=[A-Z][a-z]{2})/g, "$1 ")),
    undisguised,
    // Only between letters, so that a number at the end stays a number.
    ...[USUAL, RARER].map((letters) => short.replace(/(?<=[a-z])[\d@$!*]+(?=[a-z])/g, (signs) => swap(signs, letters))),
    undisguised.replace(/(.)\1{2,}/g, "$1"),
    undisguised.replace(/(.)\1{2,}/g, "$1$1"),
  ]);
  return [...texts].map(wordsIn);
}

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

/** Whether all of some text is rude. A rude part does not count: "blue tit" and "shitake" are not. `tier` is its dictionary's, if it has one. */
export function isWhollyRude(lists: NameLists, lexicon: Lexicon, text: string, tier?: number): boolean {
  const words = wordsIn(comparable(text));
  const isListed: Test = (word) =>
    lists.anywhere.includes(word) || [lists.roots, lists.words, lists.suspects].some((list) => list.has(word));
  const isInsult = words.length === 2 && words.some(isListed) && words.some((word) => lists.companions.has(word));
  if (words.length !== 1) return isInsult || isRudePhrase(lists, words);
  if (tier === undefined) return orPlural(isListed, words[0]!);
  // The dictionary's own mark is too wide alone: it covers painful words that a lesson may need.
  return tier === TIER.offensive ? isOffensiveName(lists, lexicon, text) : tier > TIER.known && isListed(words[0]!);
}
