import { CODE_LENGTHS, CODE_SYMBOLS, plainCode } from "../../common/codes";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";

const LONGEST_LINK = 500;

/** Codes that a set with this id may take, in case the first is another set's. */
export const codesFor = (id: string): string[] =>
  [0, 10, 20].map((start) => {
    const number = parseInt(id.slice(start, start + 10), 16);
    return Array.from(
      { length: CODE_LENGTHS.set },
      (_, place) => CODE_SYMBOLS[Math.floor(number / CODE_SYMBOLS.length ** place) % CODE_SYMBOLS.length],
    ).join("");
  });

/** A code in any case and with any spacing, or a whole link that ends in one. */
export function readCode(typed: string): string {
  const link = typed.trim();
  if (link.length > LONGEST_LINK)
    throw new Failure(
      "not_found",
      msg("A code or its link can have {most} characters at most.", { most: LONGEST_LINK }),
    );
  return plainCode(
    link
      .normalize("NFKC")
      .replace(/[?#].*|\/+\s*$/gs, "")
      .split("/")
      .at(-1)!,
  );
}
