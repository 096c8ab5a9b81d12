// The keyboards on screen: rows of keys, with spaces between. "<" is backspace and ">" is enter.
import { LANGUAGES, type LanguageCode } from "../../worker/words/languages";

/** What a player may choose in place of a language's own keyboard. */
const LATIN = {
  QWERTY: "qwertyuiop asdfghjkl >zxcvbnm<",
  azerty: "azertyuiop qsdfghjklm >wxcvbn<",
  qwertz: "qwertzuiop asdfghjkl >yxcvbnm<",
  dvorak: ">pyfgcrl< aoeuidhtns qjkxbmwvz",
};

/** `usual` is the language's own. Browsers hold "qwerty" from when it was the default, which was no choice of theirs. */
export type Layout = "usual" | "alphabetical" | keyof typeof LATIN;

/** Enter and backspace are together one key wider than two letters. */
const widthOf = (row: string): number => row.length + Number(row.includes("<"));

/** Puts each letter that a layout lacks at the end of its narrowest row. */
function withEveryLetter(layout: string, letters: string): string {
  const rows = layout.split(" ");
  for (const letter of [...letters].filter((each) => !layout.includes(each))) {
    const widths = rows.map(widthOf);
    const narrowest = widths.indexOf(Math.min(...widths));
    rows[narrowest] = rows[narrowest]!.replace(/<?$/, `${letter}$&`);
  }
  return rows.join(" ");
}

function alphabetical(letters: string, code: LanguageCode): string {
  const sorted = [...letters].toSorted(new Intl.Collator(code).compare).join("");
  const width = widthOf(`>${sorted}<`);
  const first = Math.ceil(width / 3);
  const second = first + Math.floor((width - first) / 2);
  return `${sorted.slice(0, first)} ${sorted.slice(first, second)} >${sorted.slice(second)}<`;
}

/** A layout with exactly the language's letters. Another script keeps its own keyboard in place of a Latin one. */
export function keysOf(code: LanguageCode, layout: Layout): string {
  const { keyboard, alphabet } = LANGUAGES[code];
  const { letters } = alphabet;
  if (layout === "alphabetical") return alphabetical(letters, code);
  if (layout === "usual" || !/[a-z]/.test(letters)) return keyboard;
  return withEveryLetter(
    LATIN[layout].replace(/[a-z]/g, (key) => (letters.includes(key) ? key : "")),
    letters,
  );
}
