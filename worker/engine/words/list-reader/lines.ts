// A paste as lines, without what its program added: notes about the file, bullets, numbers and bold type.

/** `line` counts from 1. `marker` is the number or bullet that the line began with. */
export type Line = { line: number; text: string; marker?: string };

/** What a file says of itself. `ownColumns` are Anki's, such as the deck. */
export type Notes = { lines: Line[]; separator?: string; isHtml: boolean; ownColumns: number[]; ruleLine?: number };

const ANKI_NOTE = /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const EXCEL_NOTE = /^"?sep=(.)/i;
/** The line under a Markdown table's header, or across a page. */
const RULE = /^(?=[ |:+]*[-=_]{2}|\|[ :]*-)[-=_ |:+]+$/;

/** A worksheet's "Name: ______". */
const BLANK_TO_FILL = /^[\p{L} ]{1,20}: ?_{3}/u;

/** Word processors draw bullets from the private use area. */
const MARKER =
  /^(?:\(?\d{1,5}(?:[.):](?!\d)|\s[-–]\s)|\(?(?:[a-zA-Z]|[ivx]{2,4})\)(?=\s)|[-–—*+>§](?=\s)(?: \[[ x]\])?|[•◦▪■□●○·‣☐✓✔➢►\uf000-\uf8ff]|\p{Extended_Pictographic}\ufe0f?(?= \p{L}))\s*/u;
/** These may begin a word too, as in "3 little pigs" and "-ing", so they count only on most lines. */
const LOOSE_MARKERS = [/^\d{1,5} +(?=\S)/, /^[-–—](?=\S)/, /^\*(?!.*\*)/];
/** These may be initials, as in "E. coli", so they count only where there is a first and a second. */
const LETTERED = { any: /^(?:[a-z]|[ivx]{2,4})\.\s+/i, first: /^[ai]\.\s/i, second: /^(?:b|ii)\.\s/i };
/** Word's second bullet, which is also a word. */
const LETTER_O = /^o\t\s*/;
const BOLD = /(?<!\w)\*\*([^*]{1,200})\*\*/g;

export const markerOf = (text: string): string | undefined => MARKER.exec(text)?.[0];

function notesIn(lines: Line[]): Notes {
  const notes: Notes = { lines: [], isHtml: false, ownColumns: [] };
  const blanks = lines.filter(({ text }) => BLANK_TO_FILL.test(text) && text.trimEnd().endsWith("_"));
  // If most lines have one, it is a place to copy each word out.
  const fields = new Set(2 * blanks.length < lines.length ? blanks : []);
  for (const line of lines) {
    const text = line.text.trim();
    const [, key, value = ""] = ANKI_NOTE.exec(text.toLowerCase()) ?? [];
    const separator = key === "separator" ? value.trim() : EXCEL_NOTE.exec(line.text)?.[1];
    const isRule = RULE.test(text);
    if (!key && !separator && !isRule && !fields.has(line) && !text.startsWith("```")) continue;
    notes.lines.push(line);
    notes.separator ??= separator;
    if (key === "html") notes.isHtml = value.includes("true");
    if (key?.endsWith(" column")) notes.ownColumns.push(Number.parseInt(value) - 1);
    if (isRule && text.includes("|")) notes.ruleLine ??= line.line;
  }
  return notes;
}

function withoutMarkers(lines: Line[]): Line[] {
  const starts = lines.map(({ text }) => text.trimStart());
  const count = (pattern: RegExp): number => starts.filter((start) => pattern.test(start)).length;
  const markers = [MARKER, ...LOOSE_MARKERS.filter((loose) => count(loose) >= Math.max(2, lines.length / 2))];
  if (count(LETTERED.first) > 0 && count(LETTERED.second) > 0) markers.push(LETTERED.any);
  if (count(LETTER_O) > 0 && count(LETTER_O) + count(/^[•·\uf000-\uf8ff]/) > 1) markers.push(LETTER_O);
  return lines.map((line, at) => {
    const start = starts[at]!;
    const marker = markers.find((pattern) => pattern.test(start))?.exec(start)![0];
    return marker ? { line: line.line, text: start.slice(marker.length), marker } : line;
  });
}

/** The lines that have anything in them. */
export function linesOf(pasted: string): { lines: Line[]; notes: Notes } {
  const filled: Line[] = [];
  pasted
    .replace(/[\ufeff\u200b\u00ad\u2060]/g, "")
    .replace(/[\u00a0\u2007\u202f]/g, " ")
    .normalize("NFC")
    .split(/\r\n?|[\n\v\u2028]/)
    .forEach((text, at) => /[^\s,;]/.test(text) && filled.push({ line: at + 1, text: text.replace(BOLD, "$1") }));
  const notes = notesIn(filled);
  const noted = new Set(notes.lines);
  return { lines: withoutMarkers(filled.filter((line) => !noted.has(line))), notes };
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

export const TAG = /<\/?[a-z][^<>]{0,300}>/gi;

/** A card's field as its reader sees it. Anki escapes no other named characters. */
export const withoutHtml = (field: string): string =>
  field
    .replace(TAG, (tag) => (/^<\/?(?:br|div|p|li)\b/i.test(tag) ? " " : ""))
    .replace(/\[sound:[^[\]]{0,300}\]/g, "")
    .replace(/&(?:#(\d{1,5}|x[\da-f]{1,5})|([a-z]{2,4}));/gi, (entity, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? entity),
    );
