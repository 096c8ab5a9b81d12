/** From a date's start in UTC to its end in the last time zone. */
const LIVE_MS = 36 * 3_600_000;

/** Whether a date that has begun is still today somewhere, and so still ranked. */
export const isLive = (day: string): boolean => Date.now() < Date.parse(day) + LIVE_MS;

export const FIRST_DAY = "2026-01-01";
