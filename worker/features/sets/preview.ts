import { Hono } from "hono";
import { Failure } from "../../common/failure";
import { MOST_WORDS } from "../../common/limits";
import { msg, type Message } from "../../common/message";
import { readList } from "../../engine/words/list-reader";
import { sayTo, type AppEnv } from "../../http/context";
import { body, AnyGameField, SetLanguageField, omissible, Text } from "../../http/input";
import { maskOf } from "./hints";
import { faultOf, MOST_LINES, tooManyWords, vettingFor, type Vetting } from "./vetting";
import { gameOfWord, tidyWord, type SetWord } from "./words";

/** A spreadsheet may save its empty rows and columns too. */
const MOST_CELLS = 30_000;

export type Preview = {
  words: (SetWord & { maskedHint?: string })[];
  skipped: { line: number; text: string; reason: Message }[];
};

function previewSet(vetting: Vetting, pasted: string): Preview {
  if (pasted.trim().split(/[\r\n]+/, MOST_LINES + 1).length > MOST_LINES) throw new Failure("bad_list", tooManyWords());
  if (pasted.split(/[\t,;\n\r\v\u2028]/, MOST_CELLS + 1).length > MOST_CELLS)
    throw new Failure(
      "bad_list",
      msg("A list can have {most} cells at most. Copy just the words and paste them instead.", { most: MOST_CELLS }),
    );
  const listing = readList(pasted);
  if ("fault" in listing) throw new Failure("bad_list", listing.fault);
  if (listing.entries.length > MOST_LINES) throw new Failure("bad_list", tooManyWords());

  const words = new Map<string, SetWord>();
  const skipped = listing.headings.map(({ line, text }) => ({ line, text, reason: msg("This looks like a heading.") }));
  for (const { line, text, ...typed } of listing.entries) {
    const entry = tidyWord(typed);
    const reason = words.has(entry.word)
      ? msg("This word is already in the list.")
      : words.size === MOST_WORDS
        ? tooManyWords()
        : faultOf(vetting, entry);
    if (reason) skipped.push({ line, text, reason });
    else words.set(entry.word, entry);
  }
  return { words: [...words.values()].map((entry) => ({ ...entry, ...maskOf(entry) })), skipped };
}

export const preview = new Hono<AppEnv>().post(
  "/",
  body({ text: Text, language: SetLanguageField, game: omissible(AnyGameField) }),
  async (c) => {
    const { text, language, game } = c.req.valid("json");
    const vetting = await vettingFor(c.var.services, { game, language });
    const { words, skipped } = previewSet(vetting, text);
    return c.json(
      {
        words: words.map((entry) => ({ ...entry, game: game && gameOfWord({ ...vetting, game }, entry) })),
        skipped: skipped.map((line) => ({ ...line, reason: sayTo(c, line.reason) })),
      },
      200,
    );
  },
);
