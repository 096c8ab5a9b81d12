import { LONGEST_WORD, SHORTEST_WORD } from "../../worker/search/pool";
import { letterFault, played, type Language } from "../../worker/words/language";
import type { Stock } from "./stock";

/** `words` are as they are written, in the order of their played letters. */
export type OwnList = { words: string[]; leftOut: Map<string, string[]> };

export const OFFENSIVE = "offensive or painful (to keep one, add --keep WORD)";

/** Above this share of lower-case entries a capital marks a name. Below it, they are slips in a Capitalised list. */
const MIXED_CASE_SHARE = 0.2;

const isLowerCase = (entry: string): boolean => entry === entry.toLowerCase();

function decode(file: Uint8Array): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(file);
    if (!text.includes("\0")) return text;
  } catch {
    // Reported below, like the zero bytes of UTF-16 that happen to decode.
  }
  throw new Error("The file is not UTF-8 text. Save it as plain text in UTF-8, one word a line, and try again.");
}

function faultOf(language: Language, word: string): string | undefined {
  if (/['’]s?$/.test(word)) return "possessives";
  if (/\s|[,;]/.test(word)) return "lines with more than one word";
  if (!/^[\p{L}\p{M}]+$/u.test(word)) return "words with digits or punctuation";
  if (letterFault(language, word))
    return language.folds ? "letters outside the alphabet" : "accented words, or letters outside A to Z";
  if (word.length < SHORTEST_WORD) return `shorter than ${SHORTEST_WORD} letters`;
  if (word.length > LONGEST_WORD) return `longer than ${LONGEST_WORD} letters`;
  return undefined;
}

/** The answers in an operator's file of one word a line, and what was left out, by reason. */
export function readOwnList(
  file: Uint8Array,
  language: Language,
  { isOffensive, capitalisesNouns }: Pick<Stock, "isOffensive" | "capitalisesNouns">,
): OwnList {
  const lines = decode(file)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/[\r\n]+/);
  const entries = [...new Set(lines.map((line) => line.trim()))].filter((entry) => entry !== "");
  const lowerCase = new Set(entries.filter(isLowerCase));
  const isMixed = lowerCase.size > MIXED_CASE_SHARE * entries.length;

  const words = new Map<string, string>();
  const leftOut = new Map<string, string[]>();
  for (const entry of entries) {
    const [lower, word] = [entry.toLowerCase(), played(language, entry)];
    if (entry !== lower && lowerCase.has(lower)) continue;
    const isName = isMixed && entry !== lower && !capitalisesNouns;
    const isNoun = capitalisesNouns && isMixed && /^\p{Lu}\p{Ll}+$/u.test(entry);
    const reason =
      faultOf(language, word) ??
      (isName ? "proper names (capitalised in a mixed-case list)" : isOffensive(word) ? OFFENSIVE : undefined);
    if (!reason) words.set(word, words.get(word) ?? (isNoun ? entry : lower));
    else if (leftOut.has(reason)) leftOut.get(reason)!.push(entry);
    else leftOut.set(reason, [entry]);
  }
  return { words: [...words.keys()].toSorted().map((word) => words.get(word)!), leftOut };
}
