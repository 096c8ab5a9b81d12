import { isDay } from "../../worker/common/days";
import { OTHER_LANGUAGE } from "../../worker/words/languages";
import { t } from "./t";

/** How the page writes numbers, dates and lists. */
export const LOCALE = t("en-GB", { context: "locale code for numbers and dates" });

/** The likeliest locale of the device's other programs: the browser's, unless a language other than English was chosen over it. */
export const deviceLocale = (): string =>
  ["en", navigator.language.slice(0, 2)].includes(LOCALE.slice(0, 2)) ? navigator.language : LOCALE;

export const languageName = (code: string): string =>
  code === OTHER_LANGUAGE ? t("Another language") : new Intl.DisplayNames(LOCALE, { type: "language" }).of(code)!;

/** For a `lang` attribute, where an empty one means that the language is unknown. */
export const langOf = (code: string): string => (code === OTHER_LANGUAGE ? "" : code);

/** A calendar date in words. It is read and written as UTC, so no time zone can move it. */
export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }): string =>
  new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** The Worker writes a date in a message as its API takes it. */
export const withDaysInWords = (message: string): string =>
  message.replace(/(?<!\S)\d{4}-\d\d-\d\d\b/g, (day) => (isDay(day) ? formatDay(day, { dateStyle: "long" }) : day));
