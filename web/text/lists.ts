import { LOCALE } from "./locale";

export const formatList = (items: string[]): string => new Intl.ListFormat(LOCALE).format(items);

/** Goes between the parts of a caption. Its first space does not break, so no line starts with the dot. */
export const DOT = "\u00A0· ";
