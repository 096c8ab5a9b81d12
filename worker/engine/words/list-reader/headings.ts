// Titles, the header, and the columns that it names.
import { comparable } from "../../../common/folding";
import type { Row } from "./rows";

const wordsIn = (text: string): string[] => comparable(text).match(/\p{L}+|#/gu) ?? [];

/** What headers call a column. Of several names in one cell, the earliest kind here counts. */
const KINDS = {
  hint: "hint clue definition meaning translation back question description pista definición significado traducción indice définition traduction hinweis bedeutung übersetzung rückseite dica definição tradução",
  example: "example sentence ejemplo oración exemple beispiel beispielsatz satz exemplo",
  other:
    "# no nr id number rank frequency count topic theme category unit lesson chapter week page level type class speech pos gender article plural pronunciation ipa note tag date country capital tema categoría thème thema wortart artikel lektion seite",
  word: "word term spelling vocabulary vocab keyword phrase front answer lemma palabra término vocabulario mot terme vocabulaire wort wörter begriff vokabel vokabeln vorderseite palavra termo",
};

const LANGUAGES = {
  en: "en english inglés anglais englisch inglese",
  es: "es spanish español espagnol spanisch espanhol spagnolo",
  fr: "fr french francés français französisch francese",
  de: "german alemán allemand deutsch alemão tedesco",
  pt: "pt portuguese portugués portugais portugiesisch portoghese",
  it: "italian italiano italien italienisch",
  nl: "dutch neerlandés néerlandais niederländisch nederlands",
  pl: "polish polaco polonais polnisch polski",
  tr: "turkish turco turc türkisch türkçe",
  ru: "russian ruso russe russisch russo русский",
  el: "greek griego grec griechisch grego ελληνικά",
  la: "latin latein latim",
  ar: "arabic árabe arabe arabisch",
  zh: "chinese mandarin chino chinois chinesisch chinês",
  ja: "japanese japonés japonais japanisch",
};

/** What may stand beside a name, as in "Key words" and "Part of speech". */
const FILLERS = new Set(wordsIn("key new target my our the in of or and part list simple de en auf"));

const indexed = <Key extends string>(table: Record<Key, string>): Map<string, Key> =>
  new Map(Object.entries<string>(table).flatMap(([key, names]) => wordsIn(names).map((name) => [name, key as Key])));

const [KIND_OF, LANGUAGE_OF] = [indexed(KINDS), indexed(LANGUAGES)];
const LONGEST_NAME = 40;
const MOST_NAMED = 30;

export type ColumnName = { kind?: keyof typeof KINDS; language?: string };

function nameOf(cell: string): ColumnName | undefined {
  if (cell.length > LONGEST_NAME) return undefined;
  const words = wordsIn(cell.replace("(s)", ""));
  const kinds = words.map((word) => KIND_OF.get(word) ?? KIND_OF.get(word.replace(/s$/, "")));
  if (!words.every((word, at) => kinds[at] || LANGUAGE_OF.has(word) || FILLERS.has(word))) return undefined;
  const kind = (Object.keys(KINDS) as ColumnName["kind"][]).find((each) => kinds.includes(each));
  const language = words.map((word) => LANGUAGE_OF.get(word)).findLast(Boolean);
  return kind || language ? { kind, language } : undefined;
}

export const namesIn = ({ cells }: Row): (ColumnName | undefined)[] => cells.slice(0, MOST_NAMED).map(nameOf);

/** Apart from the kinds, since only a daily's list has such a column. */
const LINE_NAMES = new Set(
  wordsIn("line end ending message fact note notes línea mensaje final ligne fin zeile nachricht ende linha mensagem"),
);

export function lineColumnIn({ cells }: Row): number | undefined {
  const isLine = (cell: string): boolean =>
    cell.length <= LONGEST_NAME && wordsIn(cell).some((word) => LINE_NAMES.has(word));
  const column = cells.slice(0, MOST_NAMED).findLastIndex(isLine);
  return column > 0 ? column : undefined;
}

export const isLone = ({ cells }: Row): boolean => cells.findIndex(Boolean) === cells.length - 1;

const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);

/** Whether the first row names the columns, and whether that is only a guess. */
export function judgeHeader([first, ...rest]: Row[]): { header: boolean; isSure: boolean } {
  if (!first || first.marker) return { header: false, isSure: true };
  const cells = first.cells.filter(Boolean);
  const names = namesIn(first).filter((name) => name !== undefined);
  if (cells.length === 1 && names[0]?.kind === "word" && !/^(?:front|answer|phrase)$/i.test(cells[0]!)) {
    // In "word, work, world" it is one of the list.
    const isLikeNext = !isPhrase(cells[0]!) && isCapitalised(cells[0]!) === isCapitalised(rest[0]?.cells[0] ?? "");
    return { header: rest.length > 0, isSure: !isLikeNext || rest.length === 0 };
  }
  // "alemán, German" says one thing twice, as a word and its translation do.
  const meanings = new Set(names.map(({ kind, language }) => language ?? kind)).size;
  const isNamed = names.some(({ kind, language }) => language || kind !== "other");
  if (meanings > 1 && isNamed) return { header: true, isSure: true };

  const below = rest.slice(0, 20);
  const headsNumbers = first.cells.some(
    (cell, column) =>
      column < MOST_NAMED &&
      below.length > 1 &&
      /^\D+$/.test(cell) &&
      below.every((row) => /^[\d.,]+$/.test(row.cells[column] ?? "")),
  );
  const allCapitalised = (row: Row): boolean => row.cells.filter(Boolean).every(isCapitalised);
  const standsOut = allCapitalised(first) && below.length > 0 && !below.some(allCapitalised);
  const isShort = cells.length > 1 && cells.every((cell) => cell.split(" ", 4).length <= 3);
  const namesOne =
    names.length === 1 && isNamed && (names[0]!.kind === "word" || (names[0]!.kind === "hint" && !nameOf(cells[0]!)));
  const header = isShort && (headsNumbers || (namesOne && allCapitalised(first)));
  return { header, isSure: !header && !standsOut && (names.length === 0 || (cells.length > 1 && !isShort)) };
}

const TITLE =
  /^#+ |:$|\p{L} \d|(?:^|\s)(?:spellings?|words|list|vocabulary|palabras|lista|mots|liste|wörter|lernwörter|palavras)(?:\s|$)/iu;
const LONGEST_TITLE = 200;
const MOST_TITLES = 5;

export const isTitleLike = (text: string): boolean => text.length <= LONGEST_TITLE && TITLE.test(text.trim());

const isPhrase = (text: string): boolean => /[^\p{L}\p{M}]/u.test(text);

/** Whether a row at the top stands apart from the list below it. */
function isTitle(row: Row, rest: Row[], isSplitAtDash: boolean): boolean {
  const [next, last] = [rest[0], rest.at(-1)];
  if (!next || !last || row.marker) return false;
  const cell = row.cells.find(Boolean)!;
  // "Week 3: animals" is one title, though its colon makes two cells of it.
  if (!isLone(row)) return isSplitAtDash && isPhrase(cell) && isTitleLike(cell);
  if (row.text.startsWith("#") || (isPhrase(cell) && isTitleLike(cell)) || rest.every(({ marker }) => marker))
    return true;
  const header = rest.slice(0, MOST_TITLES).findIndex((other) => !isLone(other));
  const { header: isHeader, isSure } = judgeHeader(rest.slice(Math.max(0, header)));
  if (header >= 0 && isHeader && isSure) return true;
  const isSetOff = next.line > row.line + 1 && last.line - next.line === rest.length - 1;
  const headsPairs =
    rest.length > 1 && isCapitalised(cell) && rest.every((other) => !isLone(other) && !isCapitalised(other.cells[0]!));
  return headsPairs || (isSetOff && isPhrase(cell));
}

/** The titles at the top, and the headings further down that start with "#" or end with a colon. */
export function titlesIn(rows: Row[], isSplitAtDash: boolean): Set<Row> {
  const colons = rows.filter((row) => isLone(row) && row.text.trimEnd().endsWith(":"));
  const titles = new Set([
    ...rows.filter((row) => row.text.startsWith("#") && isLone(row)),
    ...(colons.length <= Math.max(1, rows.length / 3) ? colons : []),
  ]);
  for (const [at, row] of rows.slice(0, MOST_TITLES).entries()) {
    if (!titles.has(row) && !isTitle(row, rows.slice(at + 1), isSplitAtDash)) break;
    titles.add(row);
  }
  return titles;
}
