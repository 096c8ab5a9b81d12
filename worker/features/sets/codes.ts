import { plainCode } from "../../common/codes";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";

const LONGEST_LINK = 500;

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
