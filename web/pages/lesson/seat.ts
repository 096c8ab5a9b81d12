// Whose turn it is in this tab. It is kept out of the address, so that Back never shows an earlier pupil's words.
import { signal } from "@preact/signals-core";

const KEY = "mystery-word:seat";

function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

const seat = signal(recall());

/** With no pupil, the seat is left empty. */
export function takeSeat(code: string, pupil = ""): void {
  seat.value = `${code}:${pupil}`;
  try {
    sessionStorage.setItem(KEY, seat.value);
  } catch {
    // A reload will ask who is playing.
  }
}

export function seatedIn(code: string): string | undefined {
  const [set, pupil] = seat.value.split(":");
  return (set === code && pupil) || undefined;
}
