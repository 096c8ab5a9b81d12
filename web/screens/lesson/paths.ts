export const doorPath = (code: string): string => `/s/${code}`;

export const overviewPath = (code: string): string => `/s/${code}/words`;

/** `round` names one run of practice, so that a reload carries on with it and the next run starts afresh. */
export const wordPath = (code: string, index: number, round?: string): string =>
  `/s/${code}/${index + 1}${round ? `?practice=${encodeURIComponent(round)}` : ""}`;
