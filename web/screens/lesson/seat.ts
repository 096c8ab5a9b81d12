// Whose turn it is in this tab. It is kept out of the address, so that Back never shows an earlier pupil's words.
import { signal } from "@preact/signals";
import { loadForTab, storeForTab } from "../../ui/storage";

const KEY = "seat";

const seat = signal(loadForTab(KEY));

/** With no pupil, the seat is left empty. */
export function takeSeat(code: string, pupil = ""): void {
  seat.value = `${code}:${pupil}`;
  storeForTab(KEY, seat.value);
}

export function seatedIn(code: string): string | undefined {
  const [set, pupil] = seat.value.split(":");
  return (set === code && pupil) || undefined;
}
