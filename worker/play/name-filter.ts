import { cuss } from "cuss";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { TIER, tierOf } from "../rules/pool";
import type { Lexicon } from "../words/lexicon";
import realNames from "../words/lists/names.txt";
import slurs from "../words/lists/offensive.txt";

const CERTAINLY_PROFANE = 2;
/** Shorter names run together into listed words by chance, as Bo Ng does. */
const SHORTEST_JOINED = 6;
const LETTER_FOR_DIGIT = "oi2eas6t89";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const REAL_NAMES = new Set(realNames.split(/\r?\n/));
const SLURS = new Set(slurs.split(/\r?\n/));

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

export function isOffensiveName(lexicon: Lexicon, name: string): boolean {
  const isInnocent = (word: string): boolean =>
    REAL_NAMES.has(word) || tierOf(lexicon.dictionary(word.length), word) <= TIER.known;
  const isListed = (word: string): boolean =>
    word.length > 2 && !isInnocent(word) && (SLURS.has(word) || cuss[word] === CERTAINLY_PROFANE);

  // Accents are dropped, and so are long numbers, which are seldom letters in disguise.
  const plain = name.normalize("NFD").replace(/[\p{M}\p{Join_Control}]|\d{3,}/gu, "");
  const lower = plain.toLowerCase();
  const words = wordsIn(lower);
  const joined = words.join("");
  const readings = [
    ...words,
    ...wordsIn(lower.replace(/\d/g, (digit) => LETTER_FOR_DIGIT[Number(digit)]!)),
    ...(plain.match(/\p{Lu}\p{Ll}{3,}/gu) ?? []).map((hump) => hump.toLowerCase()),
    joined.length >= SHORTEST_JOINED ? joined : "",
  ];
  // Real names and ordinary words are set aside, since the matcher also looks inside words.
  const unexplained = lower.replace(/\p{L}+/gu, (word) => (isInnocent(word) ? "" : word));
  const spelledOut = words.every((word) => word.length === 1) ? joined : "";
  return readings.some(isListed) || matcher.hasMatch(unexplained) || matcher.hasMatch(spelledOut);
}
