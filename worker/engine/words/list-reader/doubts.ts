// What the rules could not settle, each as a sentence that names the cause and the choice that settles it.
import { msg, type Message } from "../../../common/message";
import type { Choices, Options } from "./choices";
import { cutTo, type ListEntry } from "./entries";
import { isLone, isTitleLike, type ColumnName } from "./headings";
import { TAG, type Line } from "./lines";
import { cutAtDash, signsIn, tidy, type Row } from "./rows";

type Findings = {
  choices: Choices;
  options: Options;
  guessed: { header: boolean; pairs: boolean; separator: boolean };
  lines: Line[];
  titles: Row[];
  header?: Row;
  names: (ColumnName | undefined)[];
  body: Row[];
  entries: ListEntry[];
  /** Columns that are neither words nor hints, nor mere numbering. */
  unused: number[];
};

type Doubt = Message | false | undefined;

export const SEVERAL_WORDS = msg(
  "The lines have several words each. If all are to be played, take the words from all columns.",
);

const MOST_NAMED = 12;
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 30;
const SAMPLE = 40;

const listed = (items: (string | number)[]): string =>
  [...items.slice(0, MOST_NAMED), ...(items.length > MOST_NAMED ? ["…"] : [])].join(", ");

export const quoted = (text: string): string => cutTo(text, LONGEST_QUOTE);

/** A doubt about some lines, if there are any. A few are quoted too, since a paste shows no line numbers. */
export function onLines(about: { line: number; text: string }[], doubt: Message): Message | undefined {
  const texts = new Map(about.map(({ line, text }) => [line, text]));
  const lines = Array.from(texts, ([line, text]) =>
    texts.size > MOST_QUOTED ? line : `${line} (${quoted(tidy(text))})`,
  );
  if (lines.length === 0) return undefined;
  return msg("{count, plural, one {Line} other {Lines}} {lines}: {doubt}", {
    count: lines.length,
    lines: listed(lines),
    doubt,
  });
}

const wordCount = (text: string): number => text.split(" ", 5).length;

function shareOf<Item>(items: Item[], test: (item: Item) => boolean | undefined): number {
  const answers = items.map(test).filter((answer) => answer !== undefined);
  return answers.filter(Boolean).length / answers.length;
}

function aboutHeadings({ options, guessed, header, body, titles, entries }: Findings): Doubt[] {
  const first = header ?? body[0];
  const text = quoted(first?.cells.filter(Boolean).join(", ") ?? "");
  const looksLikeHeading = ({ word, hint }: ListEntry, at: number): boolean =>
    header?.cells.includes(word) === true || ((!hint || at === 0) && word.includes(" ") && isTitleLike(word));
  return [
    guessed.header &&
      options.header === undefined &&
      (header
        ? msg("“{text}” is taken for a header. If it is one of your words, say that there is no header.", { text })
        : msg("“{text}” is taken for a word. If it is a heading, say that the first row is a header.", { text })),
    onLines(
      titles.filter((row) => !isTitleLike(row.text) && !isTitleLike(row.cells[0]!) && !row.text.startsWith("#")),
      msg("This is taken for a title and left out, but it may be a word."),
    ),
    onLines(entries.filter(looksLikeHeading), msg("This is taken for a word, but it may be a heading.")),
  ];
}

/** Whether phrases begin in one language and end in another, as a word and its translation with a space between do. */
function changeLanguage(phrases: ListEntry[], { knows }: Options): boolean {
  // A dictionary says nothing of names.
  const isName = (words: string[]): boolean => words.length > 1 && words.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
  const sample = phrases
    .slice(0, SAMPLE)
    .map(({ word }) => word.split(" "))
    .filter((words) => !isName(words));
  if (sample.length < 2 || sample.some((words) => words.length < 2)) return false;
  const knownAt = (place: number): number => shareOf(sample, (words) => knows?.(words.at(place)!));
  return Math.abs(knownAt(0) - knownAt(-1)) >= 0.5;
}

function aboutSeparator({ choices, options, guessed, lines, header, body, entries }: Findings): Doubt[] {
  const { separator, everyCell } = choices;
  const split = body.filter((row) => !isLone(row));
  const hasNamedColumns = header !== undefined && !guessed.header && !isLone(header);
  const isRare =
    guessed.separator && !hasNamedColumns && separator !== "\t" && !everyCell && 2 * split.length <= body.length;
  const hasRival = (): boolean => signsIn(lines).some(({ sign, share }) => sign !== "," && share === 1);
  const hintless = entries.filter(({ hint }) => !hint);
  const longestPhrase = entries.every(({ word }) => wordCount(word) > 2) ? 2 : 4;
  const maySplit = guessed.separator && changeLanguage(hintless, options);
  return [
    guessed.pairs && msg("The list is on one line, which is read as pairs of a word and its hint."),
    guessed.separator &&
      separator === "," &&
      hasRival() &&
      msg("The lines are cut at their commas, but each has another sign too. Check the separator."),
    isRare &&
      onLines(
        split,
        msg("What follows the punctuation is taken for a hint. If it is part of the word, choose no separator."),
      ),
    onLines(
      body.filter(({ line, lastLine }) => lastLine > line),
      msg("A quotation mark joins this line to what is below it."),
    ),
    onLines(
      entries.filter(({ change }) => change === "joined"),
      msg("There are more cells than in other rows, so the last ones are joined into one."),
    ),
    onLines(
      entries.filter(({ change }) => change === "cut"),
      msg("What was in brackets or after a dash has moved from the word to its hint."),
    ),
    guessed.separator &&
      onLines(
        hintless.filter(({ word }) => maySplit || /[,;|]| \/ /.test(word) || wordCount(word) > longestPhrase),
        msg("This is taken for one phrase. If it is several words, or a word and its hint, check the separator."),
      ),
    !everyCell &&
      2 * hintless.length < entries.length &&
      onLines(hintless, msg("There is no hint, though most rows have one.")),
  ];
}

function aboutColumns({ choices, options, header, names, body, entries, unused }: Findings): Doubt[] {
  const { wordColumn, hintColumn, everyCell, separator } = choices;
  const sample = entries.slice(0, SAMPLE);
  const isGuess = options.wordColumn === undefined && options.everyCell === undefined;
  const whole = new Set(entries.filter(({ change }) => change === "joined").map(({ line }) => line));
  const lost = unused
    .slice(0, SAMPLE)
    .filter((column) => body.some(({ line, cells }) => cells[column] && !whole.has(line)));
  const columns = listed(lost.map((column) => quoted(header?.cells[column] || `${column + 1}`)));
  const language = names[wordColumn]?.language;
  // English is where the choice of language starts, so it may not have been chosen.
  const mayBeOther = language && (language !== options.language || language === "en");
  const isOneLine = body.length === 1 && !header && itemsAreUnclear(entries, everyCell, separator);
  return [
    lost.length > 0 &&
      msg("{count, plural, one {This column is} other {These columns are}} not used: {columns}.", {
        count: lost.length,
        columns,
      }),
    options.withLines &&
      separator === "-" &&
      onLines(
        entries.filter(({ hint }) => cutAtDash(hint).length > 1),
        msg(
          "All that follows the first dash is the hint, which players see during the game. For a line at the end, use bars: word | hint | line.",
        ),
      ),
    isGuess &&
      !header &&
      ",;".includes(separator) &&
      options.lineColumn === undefined &&
      onLines(
        entries.filter(({ ending }) => ending),
        msg(
          "What follows the hint is taken for the line at the game's end. If it is part of the hint, choose no column for the lines.",
        ),
      ),
    isGuess &&
      !header &&
      (unused.length > 0 || typeof choices.lineColumn === "number") &&
      body.slice(0, SAMPLE).every(({ cells }) => cells.every((cell) => wordCount(cell) <= 2)) &&
      SEVERAL_WORDS,
    isGuess &&
      !header &&
      sample.length > 1 &&
      shareOf(
        sample,
        ({ word, hint }) => wordCount(hint) === 1 && hint !== "" && options.knows?.(word) && options.knows(hint),
      ) > 0.75 &&
      msg(
        "The hints are single words of the same language. If they are to be played too, take the words from all columns.",
      ),
    isGuess &&
      Boolean(mayBeOther) &&
      names.some((name) => name?.language && name.language !== language) &&
      msg("The words are taken from the column “{name}”. If that is wrong, change the language or the column.", {
        name: header!.cells[wordColumn]!,
      }),
    isGuess &&
      hintColumn !== null &&
      shareOf(sample, ({ word, hint }) => hint !== "" && wordCount(word) >= wordCount(hint) + 2) > 0.5 &&
      msg("The words are longer than their hints. Check that the columns are the right way round."),
    isGuess &&
      isOneLine &&
      (everyCell
        ? msg("The list is on one line, and each part of it is taken for a word. Check where they begin and end.")
        : msg("This is taken for a word and its hint. If it is two words, take the words from all columns.")),
    onLines(
      entries.filter(({ hint }) => hint.includes("<") && hint.search(TAG) >= 0),
      msg("The hint has HTML in it, which players will see as it is typed."),
    ),
  ];
}

/** Whether a list of one line could be read another way. */
function itemsAreUnclear(entries: ListEntry[], everyCell: boolean, separator: string): boolean {
  if (!everyCell) return ",;".includes(separator) && entries.some(({ hint }) => hint);
  return entries.length === 2 || entries.some(({ word }) => wordCount(word) > 2 || /^(?:and|y|et|und|e) /.test(word));
}

/** Whether odd and even lines are of two kinds, as words and their translations are. */
function alternates({ options, body }: Findings): boolean {
  const rows = body.slice(0, SAMPLE);
  if (rows.length < 4 || !rows.every(isLone)) return false;
  const sides = [0, 1].map((side) => rows.filter((_, at) => at % 2 === side));
  const textOf = (row: Row): string => row.cells.at(-1)!;
  const lines = new Set(body.slice(0, SAMPLE + 1).map(({ line }) => line));
  const traits: ((row: Row) => boolean | undefined)[] = [
    (row) => options.knows?.(textOf(row)),
    (row) => wordCount(textOf(row)) > 2,
    (row) => /^(?:the|an?|to) /i.test(textOf(row)),
    (row) => /\p{Script=Latin}/u.test(textOf(row)),
    (row) => /^\p{Lu}/u.test(textOf(row)),
    (row) => row.marker !== undefined,
    (row) => /^\s/.test(row.text),
    (row) => row.text.endsWith(":"),
    (row) => lines.has(row.line + 1),
  ];
  // A short list must alternate more plainly, since it could by chance.
  const least = rows.length < 6 ? 0.6 : 0.5;
  return traits.some((trait) => Math.abs(shareOf(sides[0]!, trait) - shareOf(sides[1]!, trait)) >= least);
}

export const doubtsAbout = (findings: Findings): Message[] =>
  [
    findings.guessed.separator &&
      alternates(findings) &&
      msg("Every second line may be the hint for the line above it. If so, choose the next line as the separator."),
    ...aboutHeadings(findings),
    ...aboutSeparator(findings),
    ...aboutColumns(findings),
  ].filter((doubt) => typeof doubt === "object");
