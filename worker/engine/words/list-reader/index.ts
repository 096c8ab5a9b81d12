// The one reader of word lists, as people paste or save them. What counts as a usable word is up to its caller.
import { HEAPED_MARKS } from "../../../common/folding";
import { msg, type Message } from "../../../common/message";
import { doubtsAbout } from "./doubts";
import { isLone, judgeHeader, lineColumnIn, namesIn, titlesIn, type ColumnName } from "./headings";
import { linesOf, markerOf, withoutHtml, type Line } from "./lines";
import { closeGaps, cutAtDash, paired, rowsOf, separatorCalled, separatorOf, splitLabels, splitPairs } from "./rows";
import { spacedOut, tidy, type Row, type Separator } from "./rows";

export { onLines, quoted, SEVERAL_WORDS } from "./doubts";
export { SEPARATORS, separatorCalled, type Separator } from "./rows";

/** Columns count from 0. With `everyCell`, each cell is a word, and none is a hint. */
export type Choices = {
  separator: Separator;
  header: boolean;
  wordColumn: number;
  hintColumn: number | null;
  /** Of the lines for a game's end. Only a reading that was asked for them has it. */
  lineColumn?: number | null;
  everyCell: boolean;
};

export type Options = Partial<Choices> & {
  /** Looks for a `lineColumn`. */
  withLines?: boolean;
  /** The words' language, by which a header such as "English, Spanish" chooses their column. */
  language?: string;
  /** Whether a dictionary has some text, where it can say. */
  knows?(text: string): boolean | undefined;
  /** A list of more rows or words than this is refused before it is studied. */
  most?: { entries: number; fault: Message };
};

/** `line` counts from 1, and `text` quotes the row. `change` is what was done to part the word from its hint. `ending` is from the `lineColumn`. */
export type ListEntry = {
  line: number;
  text: string;
  word: string;
  hint: string;
  ending?: string;
  change?: "cut" | "joined";
};

export type Reading = {
  choices: Choices;
  /** Without titles, and with any header first. */
  rows: Row[];
  entries: ListEntry[];
  /** Titles, the header, and the file's notes about itself. */
  headings: ListEntry[];
  doubts: Message[];
};

const LONGEST_QUOTE = 60;
const SAMPLE_ROWS = 50;
const BRACKETED = /^([^(]+) \(([^()]+)\)$/;
const WRAPPED = /^(?:["“„«]([^"“”„«»]+)["”“»]|([*_`])([^*_`]+)\2)$/;

export const shortened = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text;

const quoteOf = ({ cells }: Row): string => shortened(cells.filter(Boolean).slice(0, LONGEST_QUOTE).join(", "));

function bareWord(cell: string): string {
  const text = /[<&[]/.test(cell) ? tidy(withoutHtml(cell)) : cell;
  const word = text.slice(markerOf(text)?.length).replace(/:$/, "");
  const [, inQuotes, , inItalics] = WRAPPED.exec(word) ?? [];
  return (inQuotes ?? inItalics ?? word).trim();
}

/** The columns that have anything in them, and those of them that mostly have letters. */
function columnsOf(rows: Row[], ignored: number[]): { filled: number[]; lettered: number[] } {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell && filled.add(column));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const hasLetters = (column: number): boolean =>
    2 * sample.filter(({ cells }) => /\p{L}/u.test(cells[column] ?? "")).length >= sample.length;
  const columns = [...filled].filter((column) => !ignored.includes(column)).toSorted((a, b) => a - b);
  return { filled: columns, lettered: columns.slice(0, SAMPLE_ROWS).filter(hasLetters) };
}

function chooseColumns(
  { filled, lettered }: ReturnType<typeof columnsOf>,
  names: (ColumnName | undefined)[],
  options: Options,
): Pick<Choices, "wordColumn" | "hintColumn"> {
  const find = (columns: number[], ...tests: ((name: ColumnName, column: number) => unknown)[]): number | undefined =>
    tests
      .map((test) => columns.find((column) => test(names[column] ?? {}, column)))
      .find((column) => column !== undefined);
  const free = (columns: number[]): number[] =>
    columns.filter((column) => column !== options.hintColumn && column !== options.lineColumn);
  const wordColumn =
    options.wordColumn ??
    find(
      free(filled),
      ({ kind, language }) => kind === "word" && language === options.language,
      ({ kind }) => kind === "word",
      ({ kind, language }) => !kind && language && language === options.language,
      ({ kind }, column) => !kind && lettered.includes(column),
    ) ??
    free(lettered)[0] ??
    free(filled)[0] ??
    0;
  const hintColumn = find(
    filled.filter((column) => column !== wordColumn && column !== options.lineColumn),
    ({ kind }) => kind === "hint",
    ({ language }) => language,
    ({ kind }) => kind === "example",
    ({ kind }, column) => kind !== "other" && column > wordColumn,
    ({ kind }, column) => kind !== "other" && lettered.includes(column),
  );
  return { wordColumn, hintColumn: options.hintColumn === undefined ? (hintColumn ?? null) : options.hintColumn };
}

/** The first column after the words and their hints, unless its header says that it is something else. */
const lineColumnAfter = (
  choices: Choices,
  filled: number[],
  names: (ColumnName | undefined)[],
  body: Row[],
): number | null =>
  filled
    .slice(0, SAMPLE_ROWS)
    .find(
      (column) =>
        column > Math.max(choices.wordColumn, choices.hintColumn ?? -1) &&
        names[column]?.kind !== "other" &&
        body.some(({ cells }) => /\p{L}/u.test(cells[column] ?? "")),
    ) ?? null;

const skipsHint = ({ cells }: Row): boolean => cells.length === 3 && cells[0] !== "" && !cells[1];

const numberIn = (marker = ""): number => Number(/\d+/.exec(marker)?.[0]);

/** Each cell that is more than a number, with the number that stands before it. */
const itemsOf = (row: Row): { row: Row; cell: string; number: number }[] =>
  row.cells.flatMap((cell, column) => {
    if (/^[\d.)]*$/.test(cell)) return [];
    const before = column === 0 ? row.marker : /^\d+[.)]?$/.exec(row.cells[column - 1]!)?.[0];
    return [{ row, cell, number: numberIn(markerOf(cell) ?? before) }];
  });

/** "1. because  4. people": a numbered list in several columns. */
function isNumberedAcross(rows: Row[]): boolean {
  const sample = rows.slice(0, 5);
  const numbers = sample.flatMap(itemsOf).map(({ number }) => number);
  return numbers.length > sample.length && !numbers.includes(NaN) && new Set(numbers).size === numbers.length;
}

function isOneLineOfWords(rows: Row[], separator: Separator, withLines: boolean): boolean {
  if (rows.length !== 1) return false;
  const cells = itemsOf(rows[0]!).map(({ cell }) => cell);
  // A word, its hint and a sentence.
  if (withLines && cells.length === 3 && cells[2]!.split(" ", 3).length > 2) return false;
  return cells.length > 2 || (cells.length === 2 && ",;".includes(separator) && !cells.join("").includes(" "));
}

function entryOf(row: Row, cell: string, hint: string, separator: Separator): ListEntry {
  const entry = { line: row.line, text: quoteOf(row), word: bareWord(cell), hint };
  if (separator === "none" && !entry.word.endsWith(")")) return entry;
  const mayCut = separator !== "none" && (!hint || ",;".includes(separator));
  const [before, after] = mayCut ? cutAtDash(entry.word) : [entry.word];
  const [, word = before, aside] = BRACKETED.exec(before.trim()) ?? [];
  if (after === undefined && aside === undefined) return entry;
  // A hint in brackets is usual. A short one, or one beside another, may be an ending or a gender.
  const isUsual = after === undefined && !hint && aside!.length > 2;
  const hints = [aside, after?.trim(), hint].filter(Boolean);
  return { ...entry, word: bareWord(word.trim()), hint: hints.join(", "), ...(!isUsual && { change: "cut" }) };
}

function entriesByColumn(rows: Row[], header: Row | undefined, choices: Choices, hasOneColumn: boolean): ListEntry[] {
  const { separator, wordColumn, hintColumn, lineColumn = null } = choices;
  const width = header?.width ?? rows.reduce((least, row) => (row.width > 1 ? Math.min(least, row.width) : least), 1e9);
  const lastUsed = Math.max(hintColumn ?? -1, lineColumn ?? -1);
  const last = Math.max(width - 1, lineColumn ?? -1);
  return rows.map((row) => {
    const { cells } = row;
    if (hasOneColumn) return entryOf(row, cells.at(-1)!, "", separator);
    // In a row that is wider than the rest, the last cell had commas of its own.
    const isJoined = lastUsed === last && cells.length > last + 1 && ",;".includes(separator);
    const textIn = (column: number | null): string =>
      isJoined && column === last ? cells.slice(last).join(`${separator} `) : (cells[column ?? -1] ?? "");
    return {
      ...entryOf(row, cells[wordColumn] ?? "", textIn(hintColumn), separator),
      ...(lineColumn !== null && { ending: textIn(lineColumn) }),
      ...(isJoined && { change: "joined" as const }),
    };
  });
}

function entriesByCell(rows: Row[], separator: Separator): ListEntry[] {
  const items = rows.flatMap(itemsOf);
  const ordered = isNumberedAcross(rows) ? items.toSorted((a, b) => a.number - b.number) : items;
  return ordered.map(({ row, cell }) => entryOf({ ...row, cells: [cell] }, cell, "", separator));
}

/** A full stop that ends the list, or every word of it, is no part of a word. */
function withoutFullStops(entries: ListEntry[]): ListEntry[] {
  const hasStop = ({ word }: ListEntry): boolean => /^[^.]+\.$/.test(word);
  const all = entries.every(hasStop);
  return entries.map((entry, at) =>
    (all || (at === entries.length - 1 && !entry.hint)) && hasStop(entry)
      ? { ...entry, word: entry.word.slice(0, -1) }
      : entry,
  );
}

function faultIn(pasted: string): Message | undefined {
  // What a decoder leaves of another encoding, or of a zipped spreadsheet.
  if (pasted.includes("\ufffd") || pasted.includes("\0"))
    return msg("This is not UTF-8 text. Open the file, copy the words and paste them instead.");
  const heaped = pasted.search(HEAPED_MARKS);
  if (heaped < 0) return undefined;
  const line = pasted.slice(0, heaped).split(/\r\n?|\n/).length;
  return msg("Line {line} has a letter with more than 30 accents.", { line });
}

function headingOf(heading: Line | Row): ListEntry {
  const [word = "", hint = ""] = "cells" in heading ? heading.cells.filter(Boolean) : [tidy(heading.text)];
  return { line: heading.line, text: "cells" in heading ? quoteOf(heading) : shortened(word), word, hint };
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
