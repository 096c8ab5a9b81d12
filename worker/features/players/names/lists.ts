import { cuss } from "cuss";
import { comparable } from "../../../common/folding";
import { wordsIn, type NameLists } from "./filter";
import * as english from "./rude-english";

const CERTAINLY_PROFANE = 2;
/** Many of cuss's shorter entries are somebody's name, such as Noonan and Pollock. */
const SHORTEST_SUSPECT = 8;

/** The folded lines of a list, without blanks and comments. A line of several words is given spaced and joined. */
export const entriesOf = (list: string): string[] =>
  comparable(list)
    .split(/[\r\n]+/)
    .map((line) => wordsIn(line.split("#")[0]!))
    .flatMap((words) => (words.length > 1 ? [words.join(" "), words.join("")] : words));

/** The filter's lists, given the text of the two files that operators edit, and the other languages' rude words. */
export function nameLists(realNames: string, offensive: string, rudeElsewhere: string): NameLists {
  const allowed = new Set(entriesOf(realNames));
  const profane = Object.keys(cuss).filter((entry) => cuss[entry] === CERTAINLY_PROFANE);
  const listed = [...entriesOf(offensive), ...wordsIn(rudeElsewhere)];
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
