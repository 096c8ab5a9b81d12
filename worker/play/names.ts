import { cuss } from "cuss";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { Failure } from "../failure";
import { TIER, tierOf } from "../rules/pool";
import type { Lexicon } from "../words/lexicon";
import realNames from "../words/lists/names.txt";
import slurs from "../words/lists/offensive.txt";

const LONGEST_NAME = 20;
const LONGEST_GROUP_NAME = 40;
const CERTAINLY_PROFANE = 2;

/** A letter or digit with its marks. Joiners shape Persian and Indic names. */
const LETTER = String.raw`[\p{L}\p{Nd}][\p{M}\p{Join_Control}]{0,4}`;
const NAME = new RegExp(`^${LETTER}(?:[ '_-]*${LETTER})*$`, "u");

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const REAL_NAMES = new Set(realNames.split(/\r?\n/));
const SLURS = new Set(slurs.split(/\r?\n/));

const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[‐–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ \p{Join_Control}]+|[ \p{Join_Control}]+$/gu, "");

function isOffensive(lexicon: Lexicon, name: string): boolean {
  // Real names and ordinary words are set aside first, since the matcher also looks inside words.
  const isInnocent = (word: string): boolean =>
    REAL_NAMES.has(word) || tierOf(lexicon.dictionary(word.length), word) <= TIER.known;
  const isListed = (word: string): boolean =>
    !isInnocent(word) && (SLURS.has(word) || cuss[word] === CERTAINLY_PROFANE);
  const lower = name.toLowerCase();
  const words = lower.match(/\p{L}+/gu) ?? [];
  const humps = name.match(/\p{Lu}\p{Ll}{3,}/gu) ?? [];
  const suspect = lower.replace(/\p{L}+/gu, (word) => (isInnocent(word) ? "" : word));
  const spelledOut = words.every((word) => word.length < 3) ? words.join("") : "";
  return (
    [...words, ...humps.map((hump) => hump.toLowerCase()), words.join("")].some(
      (word) => word.length > 2 && isListed(word),
    ) ||
    matcher.hasMatch(suspect) ||
    matcher.hasMatch(spelledOut)
  );
}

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
  if (isOffensive(lexicon, name)) refuse("That name may offend other players. Choose another.");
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
