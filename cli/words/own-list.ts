import MessageFormat from "@messageformat/core";
import { letterFault, played, type Language } from "../../worker/common/folding";
import type { Message } from "../../worker/common/message";
import { LONGEST_WORD, SHORTEST_WORD, TIER } from "../../worker/engine/search/pool";
import {
  readList,
  separatorCalled,
  SEPARATORS,
  SEVERAL_WORDS,
  type Options,
} from "../../worker/engine/words/list-reader";
import type { Stock } from "./stock";

/** `words` are as they are written, in the order of their played letters. */
export type OwnList = { words: string[]; leftOut: Map<string, string[]>; doubts: string[] };

export const OFFENSIVE = "offensive or painful (to keep one, add --keep WORD)";

/** Above this share of lower-case words a capital can mark a name. Below it, they are slips in a Capitalised list. */
const MIXED_CASE_SHARE = 0.2;
const EXAMPLES = 3;

const isLowerCase = (entry: string): boolean => entry === entry.toLowerCase();

/** The catalogues are compiled only after the words are built, so the English is formatted here. */
function english({ id, values = {} }: Message): string {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? english(value) : value,
  ]);
  return new MessageFormat("en").compile(id)(Object.fromEntries(said));
}

type Flags = { separator?: string; header?: string; "word-column"?: string; "hint-column"?: string };

function columnOf(flag: string, value: string, other: string): number {
  if (/^[1-9]\d*$/.test(value.trim())) return Number(value) - 1;
  throw new Error(`--${flag} takes a column's number, from 1, or "${other}", not "${value}".`);
}

/** The reader's choices, from the command's flags. */
export function choicesFrom({ separator, header, "word-column": word, "hint-column": hint }: Flags): Options {
  const choices: Options = {};
  if (separator !== undefined) {
    choices.separator = separatorCalled(separator);
    if (!choices.separator)
      throw new Error(`--separator takes one of ${Object.keys(SEPARATORS).join(", ")}, not "${separator}".`);
  }
  if (header !== undefined) {
    if (!/^(?:yes|no|true|false)$/i.test(header)) throw new Error(`--header takes "yes" or "no", not "${header}".`);
    choices.header = /^(?:yes|true)$/i.test(header);
  }
  if (word?.toLowerCase() === "all") choices.everyCell = true;
  else if (word !== undefined) choices.wordColumn = columnOf("word-column", word, "all");
  if (hint !== undefined)
    choices.hintColumn = hint.toLowerCase() === "none" ? null : columnOf("hint-column", hint, "none");
  return choices;
}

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
  options: Options = {},
): OwnList {
  const knows = (word: string): boolean => stock.tiers.has(played(language, word));
  const listing = readList(text, { ...options, knows });
  if ("fault" in listing)
    throw new Error(english(listing.fault).replace("paste them instead", "paste them into a plain text file instead"));
  // A pool stays for good, so one that may lack most of its words is not made.
  if (listing.doubts.includes(SEVERAL_WORDS))
    throw new Error("The lines have several words each. Add --word-column with a column's number, or with all.");
  const doubts = listing.doubts.map(english);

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
    throw new Error(
      ["Most lines cannot be used, so the pool is unchanged. For example:", ...described, ...doubts].join("\n"),
    );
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
  return { words: [...words.keys()].toSorted().map((word) => words.get(word)!), leftOut, doubts };
}
