import { LANGUAGES } from "../../worker/words/languages";
import type { Alphabet } from "../text/alphabet";
import { lettersOf } from "./key-letters";
import { BACKSPACE, ENTER } from "./keyboard";

/** An accent that is typed after its letter. */
export const ACCENT = /^[\u0300-\u036f]$/;

let afterDeadKey = false;

/** The game's keys for a physical one: letters, ENTER, BACKSPACE, or another character that the player should hear about. */
export function keyOf(event: KeyboardEvent, alphabet: Alphabet): string | undefined {
  const { key, code } = event;
  const isAfterDeadKey = afterDeadKey;
  if (key !== "Shift") afterDeadKey = key === "Dead";
  // AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option type the letters that have no key.
  const isShortcut = event.metaKey || (event.altKey ? !/^[ß-žẞ]$/i.test(key) : event.ctrlKey);
  if (isShortcut || event.isComposing || document.querySelector("dialog[open]")) return undefined;
  if (key === "Enter") return event.repeat || (event.target as Element).closest("a, button") ? undefined : ENTER;
  if (key === "Backspace") return BACKSPACE;
  return lettersOf({ key, code, isAfterDeadKey }, LANGUAGES[alphabet.code]);
}
