// Rows as words with their hints.
import type { Choices } from "./choices";
import { markerOf, withoutHtml, type Line } from "./lines";
import { cutAtDash, tidy, type Row, type Separator } from "./rows";

/** `line` counts from 1, and `text` quotes the row. `change` is what was done to part the word from its hint. `ending` is from the `lineColumn`. */
export type ListEntry = {
  line: number;
  text: string;
  word: string;
  hint: string;
  ending?: string;
  change?: "cut" | "joined";
};

const LONGEST_QUOTE = 60;
const BRACKETED = /^([^(]+) \(([^()]+)\)$/;
const WRAPPED = /^(?:["“„«]([^"“”„«»]+)["”“»]|['‘‚](.+)['’‘]|([*_`])([^*_`]+)\3)$/;

export const cutTo = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;

export const shortened = (text: string): string => cutTo(text, LONGEST_QUOTE);

const quoteOf = ({ cells }: Row): string => shortened(cells.filter(Boolean).slice(0, LONGEST_QUOTE).join(", "));

function bareWord(cell: string): string {
  const text = /[<&[]/.test(cell) ? tidy(withoutHtml(cell)) : cell;
  const word = text.slice(markerOf(text)?.length).replace(/:$/, "");
  const [, inQuotes, inSingleQuotes, , inItalics] = WRAPPED.exec(word) ?? [];
  return (inQuotes ?? inSingleQuotes ?? inItalics ?? word).trim();
}

const numberIn = (marker = ""): number => Number(/\d+/.exec(marker)?.[0]);

/** Each cell that is more than a number, with the number that stands before it. */
const itemsOf = (row: Row): { row: Row; cell: string; number: number }[] =>
  row.cells.flatMap((cell, column) => {
    if (/^[\d.)]*$/.test(cell)) return [];
    const before = column === 0 ? row.marker : /^\d+[.)]?$/.exec(row.cells[column - 1]!)?.[0];
    return [{ row, cell, number: numberIn(markerOf(cell) ?? before) }];
  });

/** "1. because  4. people": a numbered list in several columns. */
export function isNumberedAcross(rows: Row[]): boolean {
  const sample = rows.slice(0, 5);
  const numbers = sample.flatMap(itemsOf).map(({ number }) => number);
  return numbers.length > sample.length && !numbers.includes(NaN) && new Set(numbers).size === numbers.length;
}

export function isOneLineOfWords(rows: Row[], separator: Separator, withLines: boolean): boolean {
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

export function entriesByColumn(
  rows: Row[],
  header: Row | undefined,
  choices: Choices,
  hasOneColumn: boolean,
): ListEntry[] {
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

export function entriesByCell(rows: Row[], separator: Separator): ListEntry[] {
  const items = rows.flatMap(itemsOf);
  const ordered = isNumberedAcross(rows) ? items.toSorted((a, b) => a.number - b.number) : items;
  return ordered.map(({ row, cell }) => entryOf({ ...row, cells: [cell] }, cell, "", separator));
}

/** A full stop that ends the list, or every word of it, is no part of a word. */
export function withoutFullStops(entries: ListEntry[]): ListEntry[] {
  const hasStop = ({ word }: ListEntry): boolean => /^[^.]+\.$/.test(word);
  const all = entries.every(hasStop);
  return entries.map((entry, at) =>
    (all || (at === entries.length - 1 && !entry.hint)) && hasStop(entry)
      ? { ...entry, word: entry.word.slice(0, -1) }
      : entry,
  );
}

export function headingOf(heading: Line | Row): ListEntry {
  const [word = "", hint = ""] = "cells" in heading ? heading.cells.filter(Boolean) : [tidy(heading.text)];
  return { line: heading.line, text: "cells" in heading ? quoteOf(heading) : shortened(word), word, hint };
}
