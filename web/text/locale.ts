/** A calendar date in words. It is read and written as UTC, so no time zone can move it. */
export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }): string =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export const FIRST_DAY = "2026-01-01";
