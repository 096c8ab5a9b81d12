// The one reader of word lists, as people paste or save them. What counts as a usable word is up to its caller.
import Papa from "papaparse";
import { HEAPED_MARKS } from "../../common/folding";
import { msg, type Message } from "../../common/message";

/** `line` counts from 1. `word` keeps its case. */
export type ListEntry = { line: number; text: string; word: string; hint: string };

export type WordListing = { entries: ListEntry[]; headings: ListEntry[] } | { fault: Message };

type Row = { line: number; text: string; cells: string[]; isMarked: boolean };

const DELIMITERS = ["\t", ";", ","];
const SAMPLE_ROWS = 50;
const LONGEST_QUOTE = 60;

const WORD = /^[\p{L}\p{M}]+$/u;
const PHRASE = /^[\p{L}\p{M}][\p{L}\p{M}'’ -]*$/u;
/** A number, letter or bullet at the start of an item. Word processors draw bullets from the private use area. */
const MARKER = /^(?:\(?\d+(?:[.):]|\s+[-–]\s|\s|$)|\(?[a-z][.)](?:\s|$)|[-–—*•◦▪■●○·‣☐✓\uf000-\uf8ff])\s*/u;
/** What documents put between a word and its meaning. */
const DASH = /\s+[-–—=]\s+|\s*[:=]\s+/;
const BRACKETED = /^([^(]+) \((.+)\)$/;

const isOneOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(" ", "|")})s?:?$`, "iu");
const WORD_COLUMN = isOneOf(
  "word term spelling vocabulary vocab palabra término mot terme wort wörter begriff vokabel vokabeln palavra termo",
);
const HINT_COLUMN = isOneOf(
  "hint clue definition meaning translation sentence pista definición significado traducción indice définition traduction hinweis bedeutung übersetzung dica definição tradução",
);
const LANGUAGE_COLUMN = isOneOf(
  "english spanish french german portuguese español inglés français anglais deutsch englisch português inglês",
);
const TITLE =
  /\d|:$|^#|(?:^|\s)(?:spellings?|words|list|vocabulary|palabras|lista|mots|liste|wörter|lernwörter|palavras)(?:\s|$)/iu;

const tidy = (cell: string): string => cell.replace(/\s+/g, " ").trim();

function parseRows(text: string, delimiter: string, preview = 0): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter, preview, newline: "\n" });
  // Quotes that do not pair up are somebody's punctuation.
  return quoted.errors.length === 0
    ? quoted.data
    : Papa.parse<string[]>(text, { delimiter, preview, newline: "\n", fastMode: true }).data;
}

/** The rows that have anything in them, without the empty and numbering columns to the left of the words. */
function rowsOf(text: string, delimiter: string, preview?: number): Row[] {
  let next = 1;
  const rows = parseRows(text, delimiter, preview).flatMap((raw) => {
    const line = next;
    next += raw.join("").split("\n").length;
    const cells = raw.map(tidy);
    return cells.some(Boolean) ? [{ line, text: cells.filter(Boolean).join(", "), cells, isMarked: false }] : [];
  });
  const hasWords = (column: number): boolean =>
    2 * rows.filter(({ cells }) => /\p{L}/u.test(cells[column]?.replace(MARKER, "") ?? "")).length > rows.length;
  const first = [0, 1, 2, 3].find(hasWords) ?? 0;
  const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
  const isOneColumn = rows.every((row) => filled(row).length === 1);
  return rows.map((row) => {
    // A title stands at the left wherever the words are, and a word may be indented.
    const isStray = filled(row).length === 1 && (isOneColumn || row.cells.findIndex(Boolean) < first);
    const [cell = "", ...rest] = isStray ? filled(row) : row.cells.slice(first);
    const [word = "", ...meaning] = cell.replace(MARKER, "").split(DASH);
    const cells =
      meaning.length > 0 ? [word, [meaning.join(" – "), ...rest].filter(Boolean).join(", ")] : [word, ...rest];
    const isMarked = MARKER.test(cell) || (!isStray && MARKER.test(row.cells[0]!));
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1 || 1), isMarked };
  });
}

/** The delimiter that leaves the most first cells looking like words. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = rowsOf(text, delimiter, SAMPLE_ROWS);
    return text.includes(delimiter) ? rows.filter(({ cells }) => PHRASE.test(cells[0]!)).length : -1;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** A list may also begin with the word "word" and its meaning, which is longer than a column's name. */
function isHeader({ cells, isMarked }: Row): boolean {
  if (isMarked) return false;
  const namesWords = cells.some((cell) => WORD_COLUMN.test(cell));
  if (namesWords && cells.every((cell) => cell.split(" ").length <= 2))
    return WORD_COLUMN.test(cells[0]!) || cells.length > 2 || HINT_COLUMN.test(cells[0]!);
  return (
    HINT_COLUMN.test(cells[1] ?? "") ||
    (cells.length > 1 && cells.slice(0, 2).every((cell) => LANGUAGE_COLUMN.test(cell)))
  );
}

/** A lone cell that stands apart from the rows after it. */
function isTitle({ cells, isMarked, line }: Row, rest: Row[]): boolean {
  if (rest.length === 0) return false;
  if (cells[0]!.startsWith("#")) return true;
  if (cells.length > 1 || isMarked) return false;
  const isSetOff = rest[0]!.line > line + 1 && rest.at(-1)!.line - rest[0]!.line === rest.length - 1;
  const isPlainWord = WORD.test(cells[0]!);
  const headsPairs =
    rest.length > 1 &&
    /^\p{Lu}\p{Ll}/u.test(cells[0]!) &&
    rest.every((row) => row.cells.length > 1 && /^\p{Ll}/u.test(row.cells[0]!));
  return headsPairs || rest.every((row) => row.isMarked) || (!isPlainWord && (isSetOff || TITLE.test(cells[0]!)));
}

/** How many rows at the top are titles and column headers. */
function headingCount(rows: Row[]): number {
  const header = rows.slice(0, 5).findIndex((row, index) => isHeader(row) && (index === 0 || row.cells.length > 1));
  if (header >= 0) return header + 1;
  let count = 0;
  while (count < 5 && rows[count] && isTitle(rows[count]!, rows.slice(count + 1))) count++;
  return count > 0 && isHeader(rows[count]!) ? count + 1 : count;
}

function entryOf({ line, text }: Row, cell = "", hint = ""): ListEntry {
  const [, word = cell, aside] = BRACKETED.exec(cell) ?? [];
  return {
    line,
    text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
    word: word.replace(/\p{Cf}|^["“„«]\s*|\s*["”“»]$|(?<=\p{L})\.$/gu, ""),
    hint: [aside, hint].filter(Boolean).join(", "),
  };
}

export function readList(pasted: string): WordListing {
  // What a decoder leaves of another encoding, or of a zipped spreadsheet.
  if (pasted.includes("\ufffd") || pasted.includes("\0"))
    return { fault: msg("This is not UTF-8 text. Open the file, copy the words and paste them instead.") };
  const heaped = pasted.search(HEAPED_MARKS);
  if (heaped >= 0)
    return {
      fault: msg("Line {line} has a letter with more than 30 accents.", {
        line: pasted.slice(0, heaped).split(/\r\n?|\n/).length,
      }),
    };
  const text = pasted
    .normalize("NFC")
    .replace(/\r\n?|[\v\u2028]/g, "\n")
    .replace(/[\ufeff\u200b\u00ad\u2060]/g, "")
    .replace(/^(sep=.|```.*)$/gm, "");
  const delimiter = delimiterOf(text);
  const all = rowsOf(text, delimiter);
  const headings = all.slice(0, headingCount(all));
  const rows = all.slice(headings.length);
  const listing = (entries: ListEntry[]): WordListing => ({ entries, headings: headings.map((row) => entryOf(row)) });

  const hasColumns = headings.some((row) => row.cells.length > 1);
  const isAllWords = ({ cells }: Row): boolean => cells.every((cell) => WORD.test(cell));
  const [only] = rows;
  if (rows.length === 1 && !hasColumns && (only!.cells.length > 2 || (delimiter !== "\t" && isAllWords(only!))))
    return listing(
      only!.cells.filter(Boolean).map((cell) => entryOf({ ...only!, text: cell }, cell.replace(MARKER, ""))),
    );
  if (!hasColumns && rows.every(isAllWords) && rows.some((row) => row.cells.length > 2))
    return {
      fault: msg(
        "The lines have several words each. Put one word on a line, or add a first row that says “word, hint”.",
      ),
    };

  const header = headings.at(-1)?.cells ?? [];
  const [wordColumn, hintColumn] = [WORD_COLUMN, HINT_COLUMN].map((name) =>
    header.findIndex((cell) => name.test(cell)),
  ) as [number, number];
  if (wordColumn > 0 || hintColumn > 1)
    return listing(rows.map((row) => entryOf(row, row.cells[Math.max(0, wordColumn)], row.cells[hintColumn])));

  // Where rows differ in width, the extra cells are a hint's own commas, not further columns.
  const isRagged =
    delimiter !== "\t" && new Set(all.map((row) => row.cells.length).filter((width) => width > 1)).size > 1;
  const width = Math.max(2, ...headings.map((row) => row.cells.length));
  const hintOf = ([, ...rest]: string[]): string | undefined =>
    isRagged && width === 2 ? rest.join(`${delimiter} `) : rest[0];
  return listing(rows.map((row) => entryOf(row, row.cells[0], hintOf(row.cells))));
}
