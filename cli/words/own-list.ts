import { letterFault, played, type Language } from "../../worker/common/folding";
import { LONGEST_WORD, SHORTEST_WORD, TIER } from "../../worker/engine/search/pool";
import { readList } from "../../worker/engine/words/list-reader";
import type { Stock } from "./stock";

/** `words` are as they are written, in the order of their played letters. */
export type OwnList = { words: string[]; leftOut: Map<string, string[]> };

export const OFFENSIVE = "offensive or painful (to keep one, add --keep WORD)";

/** Above this share of lower-case words a capital can mark a name. Below it, they are slips in a Capitalised list. */
const MIXED_CASE_SHARE = 0.2;
const EXAMPLES = 3;

const isLowerCase = (entry: string): boolean => entry === entry.toLowerCase();

function faultOf(language: Language, word: string): string | undefined {
  if (/['’]s?$/.test(word)) return "possessives";
  if (/\s/.test(word)) return "lines with more than one word";
  if (!/^[\p{L}\p{M}]+$/u.test(word)) return "words with digits or punctuation";
  if (letterFault(language, word))
    return language.folds ? "letters outside the alphabet" : "accented words, or letters outside A to Z";
  if (word.length < SHORTEST_WORD) return `shorter than ${SHORTEST_WORD} letters`;
  if (word.length > LONGEST_WORD) return `longer than ${LONGEST_WORD} letters`;
  return undefined;
}

/** The answers in an operator's list, and what was left out, by reason. */
export function readOwnList(
  text: string,
  language: Language,
  stock: Pick<Stock, "tiers" | "isOffensive" | "capitalisesNouns">,
): OwnList {
  const listing = readList(text);
  if ("fault" in listing)
    throw new Error(listing.fault.id.replace("paste them instead", "paste them into a plain text file instead"));

  const leftOut = new Map<string, string[]>();
  const leaveOut = (reason: string, entry: string): unknown =>
    (leftOut.get(reason) ?? leftOut.set(reason, []).get(reason)!).push(entry);
  for (const { text: heading } of listing.headings) leaveOut("headings", heading);
  const usable = listing.entries.filter((entry) => {
    const fault = faultOf(language, played(language, entry.word));
    if (fault) leaveOut(fault, entry.text);
    return !fault;
  });
  if (2 * usable.length < listing.entries.length) {
    const examples = listing.entries
      .filter((entry) => faultOf(language, played(language, entry.word)))
      .slice(0, EXAMPLES);
    const described = examples.map(
      ({ line, text: quoted, word }) => `  line ${line}: ${quoted} (${faultOf(language, played(language, word))})`,
    );
    throw new Error(["Most lines cannot be used, so the pool is unchanged. For example:", ...described].join("\n"));
  }

  const entries = [...new Set(usable.map((entry) => entry.word.normalize("NFKC")))];
  const lowerCase = new Set(entries.filter(isLowerCase));
  const isMixed = lowerCase.size > MIXED_CASE_SHARE * entries.length;
  const words = new Map<string, string>();
  for (const entry of entries) {
    const [lower, word] = [entry.toLowerCase(), played(language, entry)];
    if (entry !== lower && lowerCase.has(lower)) continue;
    const standsOut = isMixed && entry !== lower;
    const isOrdinary = stock.capitalisesNouns || (stock.tiers.get(word) ?? TIER.obscure) <= TIER.known;
    const isNoun = standsOut && stock.capitalisesNouns && isLowerCase(entry.slice(1));
    if (standsOut && !isOrdinary) leaveOut("proper names (capitalised in a mixed-case list)", entry);
    else if (stock.isOffensive(word)) leaveOut(OFFENSIVE, entry);
    else if (!words.has(word)) words.set(word, isNoun ? entry : lower);
  }
  return { words: [...words.keys()].toSorted().map((word) => words.get(word)!), leftOut };
}
