import { graphemesOf } from "../../../worker/common/graphemes";
import { knownLanguage, LANGUAGES } from "../../../worker/words/languages";
import type { GameOf } from "../contract";

/** Latin-1 and Latin Extended-A, in lower case. */
const LATIN = Array.from({ length: 0xa0 }, (_, at) => String.fromCharCode(0xe0 + at)).filter((letter) =>
  /\p{Ll}/u.test(letter),
);

const baseOf = (letter: string): string => letter.normalize("NFD")[0]!;

/** The language's accented letters. If it has none of a letter whose accent was wrong, as in café, that letter's. */
export function accentKeys({ language, turns }: GameOf<"spell">): string[] {
  const own = [...(LANGUAGES[knownLanguage(language)].accented ?? "")];
  const wanted = turns
    .flatMap(({ guess, marks }) => graphemesOf(guess).filter((_, at) => marks[at] === "present"))
    .map(baseOf)
    .filter((base) => !own.some((letter) => baseOf(letter) === base));
  return [...own, ...LATIN.filter((letter) => letter !== baseOf(letter) && wanted.includes(baseOf(letter)))];
}

/** Whether its letters may change shape beside one another, as in Arabic and the scripts of India. */
export const isJoined = (text: string): boolean =>
  /(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}])\p{L}/u.test(text);

/** Which of a jumble's letters have been typed. */
export function usedOf(jumble: string[], typed: string): boolean[] {
  const spare = graphemesOf(typed.normalize().toLowerCase());
  return jumble.map((letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1).length > 0);
}
