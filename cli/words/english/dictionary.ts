import { cuss } from "cuss";
import { englishDataset, RegExpMatcher } from "obscenity";
import { LONGEST_GUESS, LONGEST_WORD, SHORTEST_WORD, TIER } from "../../../worker/engine/search/pool";
import { entriesOf } from "../../../worker/features/players/names/lists";
import { readRanks } from "../frequencies";
import { readList } from "../lists";
import { singulars, stemsBefore } from "./inflections";
import { letterpress, scowlLevels } from "./sources";
import type { WordNet } from "./wordnet";

const DIALECTS = ["english", "american", "australian", "british", "canadian"];
const FAMILIAR_LEVEL = 35;

const stemsOf = (word: string): string[] => [
  ...singulars(word),
  ...stemsBefore("ed", word),
  ...stemsBefore("ing", word),
];

/** A test for slurs, obscenities and painful words, and for their regular forms. */
export function offenceTest(wordnet: WordNet): (word: string) => boolean {
  const allowed = new Set(readList("allow.txt"));
  const denied = new Set([...readList("deny.txt"), ...entriesOf(readList("offensive.txt").join("\n"))]);
  const { dropped } = letterpress();
  const levels = scowlLevels(DIALECTS);
  const matcher = new RegExpMatcher(englishDataset.build());
  const isFlagged = (word: string): boolean =>
    denied.has(word) ||
    cuss[word]! >= 1 ||
    dropped.has(word) ||
    (wordnet.get(word)?.every((sense) => sense.offensive) ?? false);
  const isInnocent = (stem: string): boolean =>
    allowed.has(stem) || (levels.get(stem)! <= FAMILIAR_LEVEL && !isFlagged(stem));

  return (word) => {
    const stems = stemsOf(word);
    if (denied.has(word)) return true;
    if (allowed.has(word) || stems.some((stem) => allowed.has(stem))) return false;
    // The matcher looks inside words, so it is trusted only with those that SCOWL does not vouch for.
    if (isFlagged(word) || (!levels.has(word) && matcher.hasMatch(word))) return true;
    return stems.some(isFlagged) && !stems.some(isInnocent);
  };
}

/** Every known word with its tier. Those too long for Tiles serve Hangman challenges, and come from SCOWL alone. */
export function buildDictionary(isOffensive: (word: string) => boolean): Map<string, number> {
  const { cleaned, dropped } = letterpress();
  const tiers = new Map<string, number>();
  const add = (word: string, tier: number, longest: number): void => {
    if (word.length < SHORTEST_WORD || word.length > longest || tiers.has(word)) return;
    tiers.set(word, isOffensive(word) ? TIER.offensive : tier);
  };

  for (const word of readList("unfamiliar.txt")) add(word, TIER.known, LONGEST_WORD);
  // SCOWL gives every form of a word its root's level, however odd, so a familiar one must also be seen in use.
  const inUse = readRanks("@zxcvbn-ts/language-en");
  // The other dialects rate their own slang as common.
  for (const [word, level] of scowlLevels(["english", "american"]))
    if (level <= FAMILIAR_LEVEL) add(word, inUse.has(word) ? TIER.familiar : TIER.seldom, LONGEST_WORD);
  for (const word of scowlLevels(DIALECTS).keys()) add(word, TIER.known, LONGEST_WORD);
  for (const word of readList("newer.txt")) add(word, TIER.known, LONGEST_WORD);
  for (const word of [...cleaned, ...dropped]) add(word, TIER.obscure, LONGEST_GUESS);
  return tiers;
}
