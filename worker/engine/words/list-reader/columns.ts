// Which columns hold the words, the hints and the lines.
import type { Choices, Options } from "./choices";
import type { ColumnName } from "./headings";
import type { Row } from "./rows";

const SAMPLE_ROWS = 50;

/** The columns that have anything in them, and those of them that mostly have letters. */
export function columnsOf(rows: Row[], ignored: number[]): { filled: number[]; lettered: number[] } {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell && filled.add(column));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const hasLetters = (column: number): boolean =>
    2 * sample.filter(({ cells }) => /\p{L}/u.test(cells[column] ?? "")).length >= sample.length;
  const columns = [...filled].filter((column) => !ignored.includes(column)).toSorted((a, b) => a - b);
  return { filled: columns, lettered: columns.slice(0, SAMPLE_ROWS).filter(hasLetters) };
}

export function chooseColumns(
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
export const lineColumnAfter = (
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

export const skipsHint = ({ cells }: Row): boolean => cells.length === 3 && cells[0] !== "" && !cells[1];
