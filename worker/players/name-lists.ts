import { cuss } from "cuss";
import { LANGUAGES } from "../words/languages";
import type { NameLists } from "./name-filter";
import { entriesOf, fold, wordsIn } from "./name-folding";
import * as english from "./rude-english";

const CERTAINLY_PROFANE = 2;
/** Many of cuss's shorter entries are somebody's name, such as Noonan and Pollock. */
const SHORTEST_SUSPECT = 8;

/** The filter's lists, given the text of the two files that operators edit. */
export function nameLists(realNames: string, offensive: string): NameLists {
  const allowed = new Set(entriesOf(realNames));
  const profane = Object.keys(cuss).filter((entry) => cuss[entry] === CERTAINLY_PROFANE);
  const listed = [...entriesOf(offensive), ...Object.values(LANGUAGES).flatMap(({ rude = "" }) => wordsIn(fold(rude)))];
  return {
    anywhere: wordsIn(english.ANYWHERE),
    roots: new Set(wordsIn(english.ROOTS)),
    words: new Set([...wordsIn(english.WORDS), ...listed.filter((entry) => !allowed.has(entry))]),
    suspects: new Set(
      profane.map((entry) => entry.replaceAll(" ", "")).filter((entry) => entry.length >= SHORTEST_SUSPECT),
    ),
    companions: new Set(wordsIn(english.COMPANIONS)),
    padding: new Set(wordsIn(english.PADDING)),
    endings: new Set(wordsIn(english.ENDINGS)),
    allowed,
  };
}
