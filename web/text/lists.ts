import { LOCALE } from "./locale";

export const formatList = (items: string[]): string => new Intl.ListFormat(LOCALE).format(items);
