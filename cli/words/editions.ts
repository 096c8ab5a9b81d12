import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { isDay } from "../../worker/platform/days";
import type { EditionChoice, Header } from "../../worker/words/lexicon";
import { isPlainWord, LISTS, readList } from "./sources";

const CHOICES = `${LISTS}editions.json`;

const checksum = (words: string[]): string => createHash("sha256").update(words.join("\n")).digest("hex").slice(0, 12);

/** Every pool that was ever chosen, oldest first. The first is the standard one. */
export const readChoices = (): EditionChoice[] => JSON.parse(readFileSync(CHOICES, "utf8"));

export function chooseEdition(id: string): void {
  const choices = readChoices();
  if (choices.at(-1)!.id === id) return;
  choices.push({ id, chosen: new Date().toISOString() });
  writeFileSync(CHOICES, `${JSON.stringify(choices, null, 2)}\n`);
}

/** Keeps a pool beside the other lists, and returns its id. */
export function savePool(words: string[]): string {
  const id = checksum(words);
  mkdirSync(`${LISTS}pools`, { recursive: true });
  writeFileSync(`${LISTS}pools/${id}.txt`, `${words.join("\n")}\n`);
  return id;
}

export function readPools(choices: EditionChoice[], standard: string[]): Map<string, string[]> {
  return new Map(
    choices.map(({ id }) => {
      const words = id === choices[0]!.id ? standard : readList(`pools/${id}.txt`);
      if (checksum(words) === id) return [id, words];
      throw new Error(
        `Pool ${id} has changed (its checksum is now ${checksum(words)}), which would move the answers of stored games. ` +
          "Undo the change, then strike the word in struck.txt or make a new pool with --from.",
      );
    }),
  );
}

export function readStruck(): Header["struck"] {
  return readList("struck.txt").map((line) => {
    const [word = "", day = "", ...rest] = line.split(/\s+/);
    if (isPlainWord(word) && isDay(day) && rest.length === 0) return [word, day];
    throw new Error(`struck.txt: "${line}" should be a word and its first day, such as "crane 2027-03-01".`);
  });
}
