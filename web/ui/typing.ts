import type { Alphabet } from "../text/alphabet";
import { BACKSPACE, ENTER } from "./keyboard";

/** The punctuation that Greek, Hebrew and Bulgarian layouts have where Q and W would be, and Latin ones do not. */
const FOREIGN_PUNCTUATION: Record<string, string> = { KeyQ: ";:/,", KeyW: "'׳΅" };

/** The game's key for a physical one: a letter, ENTER, BACKSPACE, or another character that the player should hear about. */
export function keyOf(event: KeyboardEvent, alphabet: Alphabet): string | undefined {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return undefined;
  if (event.key === "Enter") return event.repeat || target.closest("a, button") ? undefined : ENTER;
  if (event.key === "Backspace") return BACKSPACE;

  const typed = alphabet.fold(event.key);
  if (typed.length === 1 && alphabet.letters.includes(typed)) return typed;
  // Under a layout or input method for another script, the key's place on the keyboard gives the letter.
  const foreign =
    typed === "process" ||
    FOREIGN_PUNCTUATION[event.code]?.includes(event.key) ||
    /^(?!\p{sc=Latin})[\p{L}\p{M}]+$/u.test(typed);
  if (foreign) return /^Key(.)$/.exec(event.code)?.[1]!.toLowerCase() ?? "?";
  return /^[\p{L}\d]$/u.test(typed) ? typed : undefined;
}
