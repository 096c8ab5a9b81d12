import type { Language } from "../../worker/common/folding";
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";

/** What a player may choose in place of a language's own keyboard. */
const LAYOUTS = {
  QWERTY: "qwertyuiop asdfghjkl >zxcvbnm<",
  azerty: "azertyuiop qsdfghjklm >wxcvbn<",
  qwertz: "qwertzuiop asdfghjkl >yxcvbnm<",
  dvorak: ">pyfgcrl< aoeuidhtns qjkxbmwvz",
  alphabetical: "abcdefghij klmnopqrs >tuvwxyz<",
};

/** Enter and backspace are together one key wider than two letters. */
const widthOf = (row: string): number => row.length + Number(row.includes("<"));

/** Puts each letter that a layout lacks at the end of its narrowest row. */
function withEveryLetter(layout: string, { alphabet }: Language): string {
  const rows = layout.split(" ");
  for (const letter of [...alphabet.letters].filter((each) => !layout.includes(each))) {
    const widths = rows.map(widthOf);
    const narrowest = widths.indexOf(Math.min(...widths));
    rows[narrowest] = rows[narrowest]!.replace(/<?$/, `${letter}$&`);
  }
  return rows.join(" ");
}

function lettersOf(code: LanguageCode): object {
  const language = LANGUAGES[code];
  const layouts = Object.entries(LAYOUTS).map(([name, layout]) => [name, withEveryLetter(layout, language)]);
  return {
    code,
    name: language.name,
    letters: language.alphabet.letters,
    folds: language.folds ?? "",
    layouts: { usual: language.keyboard, ...Object.fromEntries(layouts) },
  };
}

/** The constants of web/text/built-in.d.ts, for the page in one language. */
export const constantsFor = (code: LanguageCode): Record<string, string> => ({
  PAGE_LANGUAGE: JSON.stringify(code),
  PAGE_LETTERS: JSON.stringify(lettersOf(code)),
  LANGUAGE_CODES: JSON.stringify(LANGUAGE_CODES),
  ALL_LETTERS: JSON.stringify(LANGUAGE_CODES.map(lettersOf)),
});
