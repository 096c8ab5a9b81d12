// A pasted list as it was read: its words, what was left out, and what the teacher should check.
import { Hono } from "hono";
import * as v from "valibot";
import { Failure } from "../../common/failure";
import { letterFault, played, playedAsChosen } from "../../common/folding";
import { MOST_WORDS } from "../../common/limits";
import { msg, type Message } from "../../common/message";
import { LONGEST_GUESS, SHORTEST_WORD } from "../../engine/search/pool";
import type { Lexicon } from "../../engine/words/lexicon";
import { onLines, quoted, readList, separatorCalled, shortened } from "../../engine/words/list-reader";
import type { Choices, ListEntry, Options, Reading } from "../../engine/words/list-reader";
import { sayTo, type AppEnv } from "../../http/context";
import { body, AnyGameField, Flag, omissible, SetLanguageField, Text, Whole } from "../../http/input";
import { maskOf } from "./hints";
import { faultOf, MOST_LINES, tooManyWords, vettingFor, type Vetting } from "./vetting";
import { gameOfWord, tidyWord, type SetWord } from "./words";

/** A spreadsheet may save its empty rows and columns too. */
const MOST_CELLS = { all: 30_000, filled: 5000 };
/** Enough for the most words, with their longest hints and lines. */
const MOST_CHARACTERS = 64_000;
const CELL_END = /[\t,;|\n\v\u2028]|\r(?!\n)| {2,}/;
const SHOWN = { rows: 5, columns: 20 };
const SAMPLE_WORDS = 40;

type Preview = Choices & {
  words: (SetWord & { maskedHint?: string })[];
  skipped: (Omit<ListEntry, "change"> & { reason: Message })[];
  rows: string[][];
  doubts: Message[];
};

/** Undefined for text whose words are all too short or too long for the dictionary to say. */
function isKnown(lexicon: Lexicon, text: string): boolean | undefined {
  const answer = playedAsChosen(lexicon.language, quoted(text));
  const words = answer.match(/\p{L}+/gu) ?? [];
  if (letterFault(lexicon.language, words.join(""))) return false;
  const listed = words.filter(({ length }) => length >= SHORTEST_WORD && length <= LONGEST_GUESS);
  return listed.length > 0 ? listed.every(lexicon.has) : undefined;
}

/** Half the words being unknown, or one that is unknown and has an accent that the language never writes. */
function doubtOfLanguage(lexicon: Lexicon, entries: ListEntry[]): Message | undefined {
  const sample = entries.slice(0, SAMPLE_WORDS).map(({ word }) => ({ word, known: isKnown(lexicon, word) }));
  const unknown = sample.filter(({ known }) => known === false);
  const isForeign = (word: string): boolean =>
    Boolean(letterFault(lexicon.language, played(lexicon.language, quoted(word)).replace(/[^\p{L}¿¡]/gu, "")));
  const foreign = sample.find(({ word, known }) => !known && isForeign(word));
  const areUnknown = unknown.length > 1 && unknown.length >= sample.filter(({ known }) => known).length;
  const example = foreign ?? (areUnknown ? unknown[0] : undefined);
  return (
    example &&
    msg(
      "Some words, such as “{word}”, are not in this language's word list. Unless they are names, check the language of the words.",
      {
        word: quoted(example.word),
      },
    )
  );
}

function read(pasted: string, language: string, lexicon: Lexicon, choices: Options): Reading {
  const cells = pasted.split(CELL_END, MOST_CELLS.all + 1);
  if (cells.length > MOST_CELLS.all || cells.filter(Boolean).length > MOST_CELLS.filled)
    throw new Failure(
      "bad_list",
      msg(
        "A list can have {all} cells at most, and text in {filled} of them. Copy just the words and paste them instead.",
        { all: MOST_CELLS.all, filled: MOST_CELLS.filled },
      ),
    );
  if (pasted.length > MOST_CHARACTERS)
    throw new Failure(
      "bad_list",
      msg("A list can have {most} characters at most. Copy just the words and paste them instead.", {
        most: MOST_CHARACTERS,
      }),
    );
  const reading = readList(pasted, {
    ...choices,
    language,
    knows: (text) => isKnown(lexicon, text),
    most: { entries: MOST_LINES, fault: tooManyWords() },
  });
  if ("fault" in reading) throw new Failure("bad_list", reading.fault);
  return reading;
}

function previewOf(vetting: Vetting, { choices, rows, entries, headings, doubts }: Reading): Preview {
  const words = new Map<string, Preview["words"][number]>();
  const skipped = headings.map((heading) => ({ ...heading, reason: msg("This looks like a heading.") }));
  const emptied: ListEntry[] = [];
  for (const typed of entries) {
    const { line, text, word, hint, ending } = typed;
    const entry = words.size < MOST_WORDS ? tidyWord({ word, hint, line: ending }, vetting.language) : undefined;
    const reason = !entry
      ? tooManyWords()
      : words.has(entry.word)
        ? msg("This word is already in the list.")
        : faultOf(vetting, entry);
    if (reason) skipped.push({ line, text, word, hint, ending, reason });
    else if (entry) {
      const mask = maskOf(entry);
      words.set(entry.word, { ...entry, ...mask });
      if (mask.maskedHint && !/[\p{L}\p{N}\p{S}]/u.test(mask.maskedHint)) emptied.push(typed);
    }
  }
  return {
    ...choices,
    words: [...words.values()],
    skipped: skipped.toSorted((a, b) => a.line - b.line),
    rows: rows.slice(0, SHOWN.rows).map(({ cells }) => cells.slice(0, SHOWN.columns).map(shortened)),
    doubts: [
      ...doubts,
      vetting.lexicon && doubtOfLanguage(vetting.lexicon, entries),
      onLines(emptied, msg("The hint is the word itself, so players will see only “…”. Give it another hint.")),
    ].filter((doubt) => doubt !== undefined),
  };
}

const SeparatorField = v.pipe(
  Text,
  v.check(
    (name) => separatorCalled(name) !== undefined,
    msg("must be a sign or name such as tab, comma, semicolon, bar, dash, space, line or none").id,
  ),
  v.transform(separatorCalled),
);
const Column = v.pipe(Whole, v.minValue(0, msg("must not be negative").id));

export const preview = new Hono<AppEnv>().post(
  "/",
  body({
    text: Text,
    language: SetLanguageField,
    game: omissible(AnyGameField),
    separator: omissible(SeparatorField),
    header: omissible(Flag),
    wordColumn: omissible(Column),
    hintColumn: v.optional(v.nullable(Column)),
    lineColumn: v.optional(v.nullable(Column)),
    withLines: omissible(Flag),
    everyCell: omissible(Flag),
  }),
  async (c) => {
    const { text, language, game, ...choices } = c.req.valid("json");
    const vetting = await vettingFor(c.var.services, { game, language });
    // With no dictionary of its own, a list's translations may still be in the usual one.
    const lexicon = vetting.lexicon ?? (await c.var.services.lexicon());
    const { words, skipped, doubts, ...reading } = previewOf(vetting, read(text, vetting.language, lexicon, choices));
    return c.json(
      {
        ...reading,
        words: words.map((entry) => ({ ...entry, game: game && gameOfWord({ ...vetting, game }, entry) })),
        skipped: skipped.map((line) => ({ ...line, reason: sayTo(c, line.reason) })),
        doubts: doubts.map((doubt) => sayTo(c, doubt)),
      },
      200,
    );
  },
);
