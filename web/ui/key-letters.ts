// Which letter a physical key types, whatever the layout of the keyboard and the language of the game.
import { played, type Language } from "../../worker/common/folding";
import type { PhysicalKeys } from "../../worker/common/physical-keys";

export type Stroke = { key: string; code: string; isAfterDeadKey?: boolean };

/** Keys' codes without "Key", in the order of `physicalKeys`. */
const PLACES = [
  ..."QWERTYUIOP",
  "BracketLeft",
  "BracketRight",
  ..." ASDFGHJKL",
  "Semicolon",
  "Quote",
  ..." ZXCVBNM",
  "Comma",
  "Period",
];

/** The punctuation that Greek, Hebrew and Bulgarian layouts have where Q and W would be, and Latin ones do not. */
const FOREIGN_PUNCTUATION: Record<string, string> = { KeyQ: ";:/,", KeyW: "'׳΅" };

const NOT_LATIN = /^(?![\p{sc=Latin}\u0300-\u036f])[\p{L}\p{M}]+$/u;

/** The played letters, or another character that the player should hear about, or nothing for a key such as Tab. */
export function lettersOf(stroke: Stroke, language: Language & PhysicalKeys): string | undefined {
  const { key, code, isAfterDeadKey } = stroke;
  const { letters } = language.alphabet;
  const isCharacter = /^[\p{L}\p{M}\d]\p{M}?$/u.test(key);
  const typed = played(language, key);
  const own = language.physicalKeys?.[PLACES.indexOf(code?.replace("Key", ""))]?.replace("-", "");
  const atPlace = own && played(language, own);

  if (NOT_LATIN.test(letters)) {
    if (isCharacter && letters.includes(typed)) return typed;
    return atPlace || (isCharacter ? typed : undefined);
  }
  // Under a layout or input method for another script, the key's place on the keyboard gives the letter.
  if (key === "Process" || FOREIGN_PUNCTUATION[code]?.includes(key) || NOT_LATIN.test(typed))
    return atPlace || (/^Key(.)$/.exec(code)?.[1]!.toLowerCase() ?? "?");
  if (!isCharacter) return key === "Dead" ? undefined : atPlace;
  // A Turkish keyboard has two keys for what is one letter elsewhere.
  if ("ıİ".includes(key) && !letters.includes("ı")) return "i";
  // Outside a text field, some systems leave a dead key's accent off, and none says which accent it was.
  return (isAfterDeadKey && [...letters].findLast((letter) => letter.normalize("NFD")[0] === typed)) || typed;
}
