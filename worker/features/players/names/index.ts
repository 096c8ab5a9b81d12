import rudeElsewhere from "../../../../dist/words/rude.txt";
import { Failure } from "../../../common/failure";
import { LONGEST_GROUP_NAME, LONGEST_NAME, LONGEST_PUPIL_NAME } from "../../../common/limits";
import { msg, type Message } from "../../../common/message";
import type { Lexicon } from "../../../engine/words/lexicon";
import { bundled } from "../../../services/packs";
import realNames from "../../../words/lists/names.txt";
import offensive from "../../../words/lists/offensive.txt";
import { isOffensiveName, isWhollyRude } from "./filter";
import { nameLists } from "./lists";

const LISTS = nameLists(realNames, offensive, rudeElsewhere);

const WITHOUT_REAL_NAMES = { ...LISTS, allowed: new Set<string>() };

/** For a played word or phrase that someone has chosen to teach, in the language of `lexicon`. */
export function isRudeAsAWhole(lexicon: Lexicon, answer: string): boolean {
  const word = answer.replace(/^\P{L}+|\P{L}+$/gu, "");
  return isWhollyRude(WITHOUT_REAL_NAMES, bundled, word, lexicon.tier(word));
}

/** For text in no known language that a class would be shown. */
export const hasRudeWord = (text: string): boolean => text.split(" ").some((word) => isRudeAsAWhole(bundled, word));

/** A letter or digit with its marks. Joiners shape Persian and Indic names. */
const LETTER = String.raw`[\p{L}\p{Nd}][\p{M}\p{Join_Control}]{0,4}`;
const NAME = new RegExp(String.raw`^(?![ '_-])(?:[ '_-]*${LETTER}\.?)+$`, "u");
/** As on a register, or for two at one device: "Lee, Kim", "Sam (Y4)", "Ana & Leo". */
const PUPIL_NAME = new RegExp(String.raw`^${LETTER}(?:[ '_.,&+/()·-]|${LETTER})*$`, "u");
/** Full stops are for initials and titles. A public board is no place for links. */
const WEB_ADDRESS = /\w{3}\.[a-z]{2}/i;
/** Unicode files these as symbols or letters, but they draw nothing. */
const BLANKS = /[\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Of UTF-16: more than a letter with all its marks, or a flag with its tags. */
const MOST_UNITS_A_CHARACTER = 16;

const tidy = (typed: string): string =>
  typed
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKC")
    .replace(/(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‐–]/g, "-")
    .replace(BLANKS, " ")
    .replace(/\s+/g, " ")
    .replace(/^[ \p{Join_Control}]+|[ \p{Join_Control}]+$/gu, "");

function refuse(message: Message): never {
  throw new Failure("bad_name", message);
}

function clean(lexicon: Lexicon, typed: string, longest: number, fault: (name: string) => Message | false): string {
  const tooLong = msg("A name can have {longest} characters at most.", { longest });
  const spaced = typed.replace(/[\p{Zs}\t\r\n]+/gu, " ");
  // Normalising a run of marks takes time that grows with its square.
  if (spaced.length > longest * MOST_UNITS_A_CHARACTER) refuse(tooLong);
  const name = tidy(spaced);
  if (!VISIBLE.test(name)) refuse(msg("The name is blank, or has only invisible characters."));
  if ([...name.replace(/[\p{M}\p{Join_Control}]/gu, "")].length > longest) refuse(tooLong);
  const message = fault(name);
  if (message) refuse(message);
  if (isOffensiveName(LISTS, lexicon, name)) refuse(msg("That name may offend other players. Choose another."));
  return name;
}

export const cleanPlayerName = (lexicon: Lexicon, typed: string): string =>
  clean(lexicon, typed, LONGEST_NAME, (name) =>
    NAME.test(name)
      ? WEB_ADDRESS.test(name) && msg("Put a space after the full stop.")
      : msg("Use letters or digits, with only spaces, hyphens, underscores, apostrophes or full stops between them."),
  );

/** For a set or a room, whose names are on no public board. */
export const cleanPupilName = (lexicon: Lexicon, typed: string): string =>
  clean(lexicon, typed, LONGEST_PUPIL_NAME, (name) =>
    PUPIL_NAME.test(name)
      ? WEB_ADDRESS.test(name) && msg("Put a space after the full stop.")
      : msg("Start with a letter, and use only letters, digits, spaces and simple punctuation."),
  );

export const cleanGroupName = (lexicon: Lexicon, typed: string): string =>
  clean(
    lexicon,
    typed,
    LONGEST_GROUP_NAME,
    (name) =>
      /[\p{Cc}\p{Cs}]|[\p{M}\p{Join_Control}]{5}/u.test(name) && msg("The name has characters that cannot be shown."),
  );
