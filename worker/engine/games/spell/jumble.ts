import { graphemesOf } from "../../../common/graphemes";
import { shuffle } from "../../search/random";
import { lowerCase, keyOf, tidy } from "./text";

/** After so many shuffles that are all rude, the word has no other kind. */
const POLITE_TRIES = 20;

const canJumble = (letters: string[]): boolean => new Set(letters).size > 1;

/** A letter or digit that is near another in Unicode, and so of its script. */
function spareFor(letter: string, random: () => number): string {
  const near = [-3, -2, -1, 1, 2, 3].map((step) => String.fromCodePoint(letter.codePointAt(0)! + step));
  const fitting = near.filter((each) => /[\p{Ll}\p{Lo}\p{Nd}]/u.test(each) && keyOf(tidy(each)) === each);
  return shuffle(fitting, random)[0] ?? "x";
}

function mix(letters: string[], random: () => number, isRude: (text: string) => boolean): string {
  const word = letters.join("");
  if (!canJumble(letters)) return word;
  for (let tries = 1; ; tries++) {
    const mixed = shuffle([...letters], random).join("");
    if (mixed !== word && (tries > POLITE_TRIES || !isRude(mixed))) return mixed;
  }
}

/**
 * The letters of each word of a phrase in another order, without the capital or final sigma that would mark an end.
 * What has only one order, such as "a" or "aa", gets a spare letter.
 */
export function jumble(
  written: string,
  random: () => number,
  isRude: (text: string) => boolean,
  locale?: string,
): string {
  const text = tidy(written);
  const lower = lowerCase(text, locale ?? (/[ıİğĞ]/.test(text) ? "tr" : "en"));
  const words = keyOf(lower).split(" ").map(graphemesOf);
  if (!words.some(canJumble)) {
    const first = words[0]!;
    words[0] = shuffle([...first, spareFor(first[0]!, random)], random);
  }
  return words.map((letters) => mix(letters, random, isRude)).join(" ");
}
