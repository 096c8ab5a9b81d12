import { comparable } from "../../../common/folding";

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
export function readingsOf(name: string): string[][] {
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
