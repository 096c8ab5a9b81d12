// The short codes that people read off a screen and type.

/** No vowels, so that no code spells a word, and none of 0, 1, I, L and O, which look alike. */
export const CODE_SYMBOLS = "BCDFGHJKMNPQRSTVWXYZ23456789";

/** Its length tells what a code opens. */
export const CODE_LENGTHS = { set: 6, room: 7 };

export type CodeKind = keyof typeof CODE_LENGTHS;

/** A code as it is stored, whatever its case and spacing were. */
export const plainCode = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[^\p{L}\d]/gu, "")
    .toUpperCase();

/** Codes that something with this id may take, in case the first is another's. */
export const codesFor = (kind: CodeKind, id: string): string[] =>
  [0, 10, 20].map((start) => {
    const number = parseInt(id.slice(start, start + 10), 16);
    return Array.from(
      { length: CODE_LENGTHS[kind] },
      (_, place) => CODE_SYMBOLS[Math.floor(number / CODE_SYMBOLS.length ** place) % CODE_SYMBOLS.length],
    ).join("");
  });

export const isCodeOf = (kind: CodeKind, text: string): boolean =>
  text.length === CODE_LENGTHS[kind] && [...text].every((symbol) => CODE_SYMBOLS.includes(symbol));
