// The one reader of word lists, as people paste or save them. What counts as a usable word is up to its caller.
import { HEAPED_MARKS } from "../../../common/folding";
import { msg, type Message } from "../../../common/message";
import type { Choices, Options } from "./choices";
import { chooseColumns, columnsOf, lineColumnAfter, skipsHint } from "./columns";
import { doubtsAbout } from "./doubts";
import {
  entriesByCell,
  entriesByColumn,
  headingOf,
  isNumberedAcross,
  isOneLineOfWords,
  withoutFullStops,
  type ListEntry,
} from "./entries";
import { isLone, judgeHeader, lineColumnIn, namesIn, titlesIn } from "./headings";
import { linesOf, withoutHtml } from "./lines";
import {
  closeGaps,
  paired,
  rowsOf,
  separatorCalled,
  separatorOf,
  spacedOut,
  splitLabels,
  splitPairs,
  tidy,
  type Row,
} from "./rows";

export type { Choices, Options } from "./choices";
export { shortened, type ListEntry } from "./entries";
export { onLines, quoted, SEVERAL_WORDS } from "./doubts";
export { SEPARATORS, separatorCalled, type Separator } from "./rows";

export type Reading = {
  choices: Choices;
  /** Without titles, and with any header first. */
  rows: Row[];
  entries: ListEntry[];
  /** Titles, the header, and the file's notes about itself. */
  headings: ListEntry[];
  doubts: Message[];
};

function faultIn(pasted: string): Message | undefined {
  // What a decoder leaves of another encoding, or of a zipped spreadsheet.
  if (pasted.includes("\ufffd") || pasted.includes("\0"))
    return msg("This is not UTF-8 text. Open the file, copy the words and paste them instead.");
  const heaped = pasted.search(HEAPED_MARKS);
  if (heaped < 0) return undefined;
  const line = pasted.slice(0, heaped).split(/\r\n?|\n/).length;
  return msg("Line {line} has a letter with more than 30 accents.", { line });
}

/** Reads a list by the rules in docs/teachers.md, except where `options` has a choice. */
export function readList(pasted: string, options: Options = {}): Reading | { fault: Message } {
  const fault = faultIn(pasted);
  if (fault) return { fault };
  const { most, withLines = options.lineColumn !== undefined } = options;
  const { lines: typed, notes } = linesOf(pasted);
  const stated = options.separator ?? (notes.separator === undefined ? undefined : separatorCalled(notes.separator));
  const labelled = !stated || ",;".includes(stated) ? splitLabels(typed) : undefined;
  const pairs = stated === "none" || stated === "\n" ? undefined : splitPairs(labelled?.lines ?? typed, stated);
  const lines = pairs ?? labelled?.lines ?? typed;
  if (most && lines.length + notes.lines.length > most.entries) return { fault: most.fault };

  const separator = stated ?? separatorOf(lines);
  const parted = separator === " " && options.everyCell ? spacedOut(lines) : lines;
  const all = rowsOf(parted, separator, notes.isHtml ? (cell) => tidy(withoutHtml(cell)) : tidy);
  // Taken for hints, these lines would be shown before their games.
  const hasOnlyLines = withLines && all.some(skipsHint) && all.every((row) => isLone(row) || skipsHint(row));
  if (separator === "\t" && !hasOnlyLines) closeGaps(all);
  const titles = titlesIn(all, separator === "-");
  const untitled = all.filter((row) => !titles.has(row));
  const rows = separator === "\n" ? paired(untitled) : untitled;

  const isRuledOff = rows[0] !== undefined && rows[0].line + 1 === notes.ruleLine;
  const isCards = notes.isHtml || notes.ownColumns.length > 0;
  const judged = isRuledOff || isCards || labelled ? { header: isRuledOff, isSure: true } : judgeHeader(rows);
  const hasHeader = options.header ?? judged.header;
  // The numbers under a header's "No." went with the lines' markers.
  if (hasHeader && rows[1]?.marker?.endsWith("\t") && rows[0]!.width > rows[1].width)
    rows[0] = { ...rows[0]!, cells: rows[0]!.cells.slice(1), width: rows[0]!.width - 1 };
  const header = hasHeader ? rows[0] : undefined;
  const body = rows.slice(header ? 1 : 0);

  const columns = columnsOf(body, notes.ownColumns);
  const names = header ? namesIn(header) : [];
  const hasColumnChoice = [options.wordColumn, options.hintColumn, options.lineColumn].some(
    (column) => typeof column === "number",
  );
  const isOneLine = (!header || isLone(header)) && !isCards && isOneLineOfWords(body, separator, withLines);
  const everyCell =
    options.everyCell ?? (!hasColumnChoice && ((labelled && !pairs) || isOneLine || isNumberedAcross(body)));
  // Where no row has two cells, a word may be indented.
  const hasOneColumn = (!header || isLone(header)) && body.every(isLone);
  const namedLines = withLines && header ? lineColumnIn(header) : undefined;
  const { lineColumn = hasOnlyLines && !header && !hasColumnChoice ? 2 : namedLines } = options;
  const chosen = chooseColumns(columns, names, { ...options, lineColumn });
  const choices: Choices = { separator, header: hasHeader, everyCell, ...chosen };
  if (everyCell || hasOneColumn) choices.hintColumn = null;
  if (withLines && (everyCell || hasOneColumn)) choices.lineColumn = null;
  else if (withLines)
    choices.lineColumn = lineColumn === undefined ? lineColumnAfter(choices, columns.filled, names, body) : lineColumn;
  if (most && everyCell && body.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0) > most.entries)
    return { fault: most.fault };

  const entries = withoutFullStops(
    everyCell ? entriesByCell(body, separator) : entriesByColumn(body, header, choices, hasOneColumn),
  );
  const headings = [...notes.lines, ...(labelled?.labels ?? []), ...titles, ...(header ? [header] : [])]
    .map(headingOf)
    .toSorted((a, b) => a.line - b.line);
  const unused = columns.filled.filter((column) =>
    everyCell || hasOneColumn || [choices.wordColumn, choices.hintColumn, choices.lineColumn].includes(column)
      ? false
      : column > choices.wordColumn || body.some(({ cells }) => /\D/.test(cells[column] ?? "")),
  );
  const found = { lines, header, body, names, entries, titles: [...titles], unused };
  const guessed = { header: !judged.isSure, pairs: pairs !== undefined, separator: !stated };
  return { choices, rows, entries, headings, doubts: doubtsAbout({ ...found, choices, options, guessed }) };
}
