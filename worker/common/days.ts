import { Failure } from "./failure";
import { msg } from "./message";

// A day is a calendar date, "YYYY-MM-DD". Arithmetic is done in UTC, where every day has 24 hours.
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export const FIRST_DAY = "2026-01-01";

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

export const addDays = (day: string, count: number): string => dayAt(Date.parse(day) + count * DAY);

export const daysFrom = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

/** A month is "YYYY-MM". */
export const monthOf = (day: string): string => day.slice(0, 7);

/** Every day of a month sorts between these two, whatever its length. */
export const boundsOf = (month: string): [from: string, to: string] => [`${month}-01`, `${month}-31`];

export const monthBefore = (month: string): string => monthOf(addDays(`${month}-01`, -1));

export const puzzleNumber = (day: string): number => daysFrom(FIRST_DAY, day) + 1;

/** The date in UTC−12, the last place to leave a day. */
export const earliestLiveDay = (now: number): string => dayAt(now - 12 * HOUR);

/** A month is open until its last day stops being live. Then its winners are settled. */
export const earliestOpenMonth = (now: number): string => monthOf(earliestLiveDay(now));

/** The date in UTC+14, the first place to reach a day. */
export const latestLiveDay = (now: number): string => dayAt(now + 14 * HOUR);

/** A date is live while it is today somewhere between UTC−12 and UTC+14. */
export function phaseOf(day: string, now: number): "past" | "live" | "future" {
  if (day < earliestLiveDay(now)) return "past";
  return day > latestLiveDay(now) ? "future" : "live";
}

/** How long a ranked game can still be finished once its date has stopped being live. */
export const GRACE_DAYS = 7;

/** A ranked game whose date is before this one has had its grace. */
export const earliestOpenDay = (now: number): string => addDays(earliestLiveDay(now), -GRACE_DAYS);

export function requireBegun(day: string, now: number): void {
  if (phaseOf(day, now) !== "future") return;
  throw new Failure(
    "future_day",
    msg("It is not yet {day} anywhere. If that is today's date for you, check your device's clock.", { day }),
  );
}
