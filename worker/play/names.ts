import { Failure } from "../failure";
import type { Lexicon } from "../words/lexicon";
import { isOffensiveName } from "./name-filter";

const LONGEST_NAME = 20;
const LONGEST_GROUP_NAME = 40;

/** A letter or digit with its marks. Joiners shape Persian and Indic names. */
const LETTER = String.raw`[\p{L}\p{Nd}][\p{M}\p{Join_Control}]{0,4}`;
const NAME = new RegExp(`^${LETTER}(?:[ '_-]*${LETTER})*$`, "u");

const tidy = (typed: string): string =>
  typed
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKC")
    .replace(/(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‐–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ \p{Join_Control}]+|[ \p{Join_Control}]+$/gu, "");

function refuse(message: string): never {
  throw new Failure("bad_name", message);
}

function clean(lexicon: Lexicon, typed: string, longest: number, fault: (name: string) => string | false): string {
  const name = tidy(typed);
  if (name === "") refuse("The name is blank, or has only invisible characters.");
  if ([...name.replace(/[\p{M}\p{Join_Control}]/gu, "")].length > longest)
    refuse(`A name can have ${longest} characters at most.`);
  const message = fault(name);
  if (message) refuse(message);
  if (isOffensiveName(lexicon, name)) refuse("That name may offend other players. Choose another.");
  return name;
}

export const cleanPlayerName = (lexicon: Lexicon, typed: string): string =>
  clean(
    lexicon,
    typed,
    LONGEST_NAME,
    (name) =>
      !NAME.test(name) && "Use letters or digits, with only spaces, hyphens, underscores or apostrophes between them.",
  );

export const cleanGroupName = (lexicon: Lexicon, typed: string): string =>
  clean(
    lexicon,
    typed,
    LONGEST_GROUP_NAME,
    (name) =>
      /[\p{Cc}\p{Cs}]|[\p{M}\p{Join_Control}]{5}/u.test(name) && "The name has characters that cannot be shown.",
  );
