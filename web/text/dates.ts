import { formatDay, LOCALE } from "./locale";

export function monthAfter(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export const formatMonth = (month: string): string => formatDay(`${month}-01`, { month: "long", year: "numeric" });

/** Most languages write a month in lower case, except at the start of a heading. */
export const monthHeading = (month: string): string =>
  formatMonth(month).replace(/^./u, (first) => first.toLocaleUpperCase(LOCALE));
