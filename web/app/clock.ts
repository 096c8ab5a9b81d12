import { signal, type Signal } from "@preact/signals";
import { dayAt } from "../../worker/common/days";

const CHECK_MS = 5000;

export type Clock = {
  /** The player's calendar date. */
  today: Signal<string>;
  /** The date of the dailies on screen, which waits for the player when midnight passes. */
  playDay: Signal<string>;
  catchUp(): void;
};

function localDay(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function createClock(): Clock {
  const today = signal(localDay());
  const playDay = signal(today.value);
  const check = (): string => (today.value = localDay());
  setInterval(check, CHECK_MS);
  addEventListener("visibilitychange", check);
  return { today, playDay, catchUp: () => void (playDay.value = check()) };
}
