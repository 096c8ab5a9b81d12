// What separates a line's cells, and the rows that it makes.
import Papa from "papaparse";
import { isTitleLike } from "./headings";
import type { Line } from "./lines";

/** A dash stands for an arrow, a colon, an equals sign and a row of dots too. With `line`, each hint is on the line below its word. */
export const SEPARATORS = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  bar: "|",
  dash: "-",
  space: " ",
  line: "\n",
  none: "none",
} as const;

export type Separator = (typeof SEPARATORS)[keyof typeof SEPARATORS];

/** `cells` has no empty ones at its end, which `width` counts. A row in quotes may run on to `lastLine`. */
export type Row = Line & { cells: string[]; width: number; lastLine: number };

const DASH = /\.{4,}|…{2,}|-{1,2}>|=>|[=→⇒➔–—：]|:(?!\d|\/\/|:)|\s-{1,2}(?!>)|-\s/;
/** Columns that were lined up with spaces, or numbered items side by side. */
const WIDE_GAP = /(?<=\S)(?: {2,}(?=\S)| (?=\d{1,3}[.)] ))/;
const SIGNS: [Separator, RegExp][] = [
  ["|", /\|/],
  [";", /;/],
  ["-", DASH],
  [",", /[,，、،]/],
];
const SAMPLE = { lines: 50, characters: 200 };

/** By its name or its sign. */
export function separatorCalled(called: string): Separator | undefined {
  const name = called.trim().toLowerCase();
  const found = Object.entries(SEPARATORS).find(([key, sign]) => key === name || sign === called || sign === name);
  if (found) return found[1];
  if (name === "pipe") return "|";
  return name === "colon" || DASH.exec(name)?.[0] === name ? "-" : undefined;
}

export const tidy = (cell: string): string => cell.replace(/\s\s+|[^\S ]/g, " ").trim();

/** A line's start, with what is in quotes, brackets and entities blanked out, an ending as in "Hund, -e", and a Greek question's mark. */
const exposed = (text: string): string =>
  text
    .slice(0, SAMPLE.characters)
    .replace(/"[^"]*"|\([^()]*\)|&\w+;|, (?:-\S|-$|¨)|;$(?<= \p{sc=Greek}+;)/gu, (inner) => "_".repeat(inner.length));

export function cutAtDash(text: string): [string] | [string, string] {
  const sign = DASH.exec(exposed(text));
  return sign ? [text.slice(0, sign.index), text.slice(sign.index + sign[0].length)] : [text];
}

/** The signs that some lines have: the one on the most lines first, and of two such the one that comes earlier. */
export function signsIn(lines: Line[]): { sign: Separator; share: number }[] {
  const texts = lines.slice(0, SAMPLE.lines).map(({ text }) => exposed(text));
  return SIGNS.map(([sign, pattern]) => {
    const places = texts.map((text) => text.search(pattern)).filter((place) => place >= 0);
    return { sign, share: places.length / texts.length, place: places.reduce((sum, place) => sum + place, 0) };
  })
    .filter(({ share }) => share > 0)
    .toSorted((a, b) => b.share - a.share || a.place - b.place);
}

export function separatorOf(lines: Line[]): Separator {
  const hasTabs = lines.some(({ text }) => text.trim().includes("\t"));
  if (hasTabs || (lines.length > 0 && lines.every(({ text }) => text.endsWith("\t")))) return "\t";
  // A title's own punctuation says nothing about the list.
  const list = lines.length > 1 && isTitleLike(lines[0]!.text) ? lines.slice(1) : lines;
  const [best] = signsIn(list);
  const sample = list.slice(0, SAMPLE.lines);
  const linedUp = sample.filter(({ text }) => WIDE_GAP.test(exposed(text))).length / sample.length;
  return linedUp >= 0.5 && linedUp > (best?.share ?? 0) ? " " : (best?.sign ?? "none");
}

const LABELLED = /^([^:,;\t]{1,60}):([^:\t]+[,;][^:\t]+)$/;

/** The lines below any title. */
function bodyOf(lines: Line[]): Line[] {
  const first = lines.slice(0, 3).findIndex(({ text }) => /[,;]/.test(text));
  const isBody = first === 0 || (first > 0 && isTitleLike(lines[0]!.text));
  return isBody ? lines.slice(first) : [];
}

/** "Spellings: river, cloud" as a label and a line of words, if every line is like that. */
export function splitLabels(lines: Line[]): { lines: Line[]; labels: Line[] } | undefined {
  const body = bodyOf(lines);
  const labels: Line[] = [];
  const lists: Line[] = [];
  for (const { line, text } of body) {
    const [, label, list = ""] = (text.includes(":") && LABELLED.exec(text.slice(0, 1000))) || [];
    if (!label || !(isTitleLike(label) || (body.length === 1 && list.split(/[,;]/, 3).length > 2))) return undefined;
    labels.push({ line, text: label });
    lists.push({ line, text: text.slice(label.length + 1) });
  }
  return labels.length > 0 ? { lines: lists, labels: [...lines.slice(0, -body.length), ...labels] } : undefined;
}

/** "perro,dog;gato,cat" as a line for each pair, if that is the whole list. */
export function splitPairs(lines: Line[], chosen?: Separator): Line[] | undefined {
  const [only, ...others] = bodyOf(lines);
  if (!only || others.length > 0) return undefined;
  for (const between of [";", ","].filter((sign) => sign !== chosen)) {
    const pairs = only.text.split(between).filter((pair) => pair.trim());
    const sample = pairs.slice(0, SAMPLE.lines).map((pair) => exposed(pair.trim()));
    const inner = [/\t/, /\|/, DASH, /,/].find((sign) => sign.test(sample[0] ?? ""));
    if (inner && pairs.length > 1 && 2 * sample.filter((pair) => inner.test(pair)).length > sample.length)
      return [...lines.slice(0, -1), ...pairs.map((text) => ({ line: only.line, text }))];
  }
  return undefined;
}

/** Every space as a wide gap, unless wide gaps already part the cells. */
export const spacedOut = (lines: Line[]): Line[] =>
  lines.some(({ text }) => WIDE_GAP.test(text))
    ? lines
    : lines.map((line) => ({ ...line, text: line.text.replaceAll(" ", "  ") }));

/** Each row's cells. Quotes that do not pair up are somebody's punctuation, and spoil no other line. */
function parse(texts: string[], delimiter: string): string[][] {
  // People type a space before an opening quote.
  const opening = new RegExp(`(^|[${delimiter}]) {1,3}"(?!")`, "g");
  const lines = texts.map((text) => (text.includes(' "') ? text.replace(opening, '$1"') : text));
  const parsed = (some: string[]) => Papa.parse<string[]>(some.join("\n"), { delimiter, newline: "\n" });
  const { data, errors } = parsed(lines);
  if (errors.length === 0) return data.length > 0 ? data : texts.map(() => []);

  // The sound lines go to the parser together, since starting it once for each would outlast a request.
  const quotedCell = new RegExp(`(?<=^|[${delimiter}])"(?:[^"]|"")*" *(?=$|[${delimiter}])`, "g");
  const strayQuote = new RegExp(`(?:^|[${delimiter}])"`);
  const areSound = lines.map((line) => line.includes('"') && !strayQuote.test(line.replace(quotedCell, "")));
  const sound = parsed(lines.filter((_, at) => areSound[at])).data;
  return texts.map((text, at) => (areSound[at] && sound.shift()) || text.split(delimiter));
}

function cellsOf(texts: string[], separator: Separator): string[][] {
  switch (separator) {
    case "none":
    case "\n":
      return texts.map((text) => [text]);
    case "-":
      return texts.map(cutAtDash);
    case " ":
      return texts.map((text) => (WIDE_GAP.test(text) ? text.split(WIDE_GAP) : text.trim().split(/ (.*)/, 2)));
    case "|":
      return parse(
        texts.map((text) => text.trim().replace(/^\||\|$/g, "")),
        separator,
      );
    case ",":
      return parse(
        texts.map((text) => (text.includes(",") ? text : text.replace(/[，、،]/g, ","))),
        separator,
      );
    default:
      return parse(texts, separator);
  }
}

export function rowsOf(lines: Line[], separator: Separator, clean: (cell: string) => string): Row[] {
  const rows: Row[] = [];
  let at = 0;
  const texts = lines.map(({ text }) => text);
  for (const raw of cellsOf(texts, separator)) {
    const { line, text, marker } = lines[at]!;
    const cells = raw.slice(0, raw.findLastIndex(Boolean) + 1);
    for (const cell of cells) if (cell.includes("\n")) at += cell.split("\n").length - 1;
    const lastLine = lines[at++]!.line;
    cells.forEach((cell, column) => (cells[column] = cell && clean(cell)));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0) rows.push({ line, text, marker, cells, width: raw.length, lastLine });
  }
  return rows;
}

/** People press Tab as often as it takes to line their hints up. */
export function closeGaps(rows: Row[]): void {
  const isLinedUp = ({ cells }: Row): boolean => cells[0] !== "" && !cells.slice(1, -1).some(Boolean);
  if (rows.every(isLinedUp)) for (const { cells } of rows) cells.splice(1, cells.length - 2);
}

/** Each row with the one below it, unless a blank line parts them where none parts others. */
export function paired(rows: Row[]): Row[] {
  const gapAfter = (at: number): number => (rows[at + 1]?.line ?? Infinity) - rows[at]!.line;
  const least = rows.reduce((gap, _, at) => Math.min(gap, gapAfter(at)), Infinity);
  const pairs: Row[] = [];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    const below = gapAfter(at) === least ? rows[++at] : undefined;
    pairs.push(below ? { ...row, cells: [...row.cells, ...below.cells], width: 2 } : row);
  }
  return pairs;
}
