import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { FIRST_DAY, isDay } from "../../worker/common/days";
import { letterFault, played } from "../../worker/common/folding";
import type { EditionChoice, Header } from "../../worker/engine/words/lexicon";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { LISTS, readLines } from "./lists";
import { recipeOf } from "./recipes/folder";

/** The folder of an operator's files for a language. Only the default language's is there from the start. */
export const listsOf = (code: LanguageCode): string => (code === DEFAULT_LANGUAGE ? LISTS : `${LISTS}${code}/`);

const checksum = (words: string[]): string => createHash("sha256").update(words.join("\n")).digest("hex").slice(0, 12);

/** Every pool that was ever chosen, oldest first. The first is the standard one. */
export async function readChoices(code: LanguageCode): Promise<EditionChoice[]> {
  const path = `${listsOf(code)}editions.json`;
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
  return [{ id: (await recipeOf(code)).checksum, chosen: FIRST_DAY }];
}

export async function chooseEdition(code: LanguageCode, id: string): Promise<void> {
  const choices = await readChoices(code);
  if (choices.at(-1)!.id === id) return;
  choices.push({ id, chosen: new Date().toISOString() });
  writeFileSync(`${listsOf(code)}editions.json`, `${JSON.stringify(choices, null, 2)}\n`);
}

/** Keeps a pool's words, as they are written, beside the other lists, and returns its id. */
export function savePool(code: LanguageCode, words: string[]): string {
  const id = checksum(words);
  mkdirSync(`${listsOf(code)}pools`, { recursive: true });
  writeFileSync(`${listsOf(code)}pools/${id}.txt`, `${words.join("\n")}\n`);
  return id;
}

export function readPools(code: LanguageCode, choices: EditionChoice[], standard: string[]): Map<string, string[]> {
  return new Map(
    choices.map(({ id }) => {
      const words = id === choices[0]!.id ? standard : readLines(`${listsOf(code)}pools/${id}.txt`);
      if (checksum(words) === id) return [id, words];
      throw new Error(
        `Pool ${id} has changed (its checksum in ${code} is now ${checksum(words)}), which would move the answers of stored games. ` +
          "Undo the change, then strike the word in struck.txt or make a new pool with --from.",
      );
    }),
  );
}

export function readStruck(code: LanguageCode): Header["struck"] {
  const path = `${listsOf(code)}struck.txt`;
  return (existsSync(path) ? readLines(path) : []).map((line) => {
    const [written = "", day = "", ...rest] = line.split(/\s+/);
    const word = played(LANGUAGES[code], written);
    if (!letterFault(LANGUAGES[code], word) && isDay(day) && rest.length === 0) return [word, day];
    throw new Error(`${path}: "${line}" should be a word and its first day, such as "crane 2027-03-01".`);
  });
}
