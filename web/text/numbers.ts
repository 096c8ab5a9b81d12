import { LOCALE } from "./locale";

export const formatNumber = (value: number, style?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(LOCALE, style);

export const formatShare = (share: number): string => formatNumber(share, { style: "percent" });
