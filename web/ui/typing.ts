import type { Alphabet } from "../text/alphabet";
import { BACKSPACE, ENTER } from "./keyboard";

/** The punctuation that Greek, Hebrew and Bulgarian layouts have where Q and W would be, and Latin ones do not. */
const FOREIGN_PUNCTUATION: Record<string, string> = { KeyQ: ";:/,", KeyW: "'׳΅" };

/** An accent that is typed after its letter. */
export const ACCENT = /^[\u0300-\u036f]$/;

let afterDeadKey = false;

/** The game's keys for a physical one: letters, ENTER, BACKSPACE, or another character that the player should hear about. */
export function keyOf(event: KeyboardEvent, alphabet: Alphabet): string | undefined {
  const { key, code } = event;
  const isAccented = afterDeadKey;
  if (key !== "Shift") afterDeadKey = key === "Dead";
  // AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option type the letters that have no key.
  const isShortcut = event.metaKey || (event.altKey ? !/^[ß-žẞ]$/i.test(key) : event.ctrlKey);
  if (isShortcut || event.isComposing || document.querySelector("dialog[open]")) return undefined;
  if (key === "Enter") return event.repeat || (event.target as Element).closest("a, button") ? undefined : ENTER;
  if (key === "Backspace") return BACKSPACE;

  const typed = alphabet.fold(key);
  // Under a layout or input method for another script, the key's place on the keyboard gives the letter.
  const foreign =
    typed === "process" ||
    FOREIGN_PUNCTUATION[code]?.includes(key) ||
    /^(?![\p{sc=Latin}\u0300-\u036f])[\p{L}\p{M}]+$/u.test(typed);
  if (foreign) return /^Key(.)$/.exec(code)?.[1]!.toLowerCase() ?? "?";
  // Outside a text field, some systems leave a dead key's accent off, and none says which accent it was.
  const accented = [...alphabet.letters].findLast((letter) => letter.normalize("NFD")[0] === key.toLowerCase());
  return (isAccented && accented) || (/^[\p{L}\p{M}\d]\p{M}?$/u.test(key) ? typed : undefined);
}
