// The short codes that people read off a screen and type.

/** No vowels, so that no code spells a word, and none of 0, 1, I, L and O, which look alike. */
export const CODE_SYMBOLS = "BCDFGHJKMNPQRSTVWXYZ23456789";

/** Its length tells what a code opens. */
export const CODE_LENGTHS = { set: 6 };

export type CodeKind = keyof typeof CODE_LENGTHS;

/** A code as it is stored, whatever its case and spacing were. */
export const plainCode = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[^\p{L}\d]/gu, "")
    .toUpperCase();
