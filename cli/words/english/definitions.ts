import { readFileSync } from "node:fs";
import type { Credited, Definition } from "../../../worker/engine/words/lexicon";
import { LISTS } from "../lists";
import { chooseDefinition, type WordNet } from "./wordnet";

const PARTS = "noun verb adjective adverb preposition conjunction pronoun interjection number".split(" ");

/** The definitions in a file's text. Of two lines for one word, the later counts. */
export function parseDefinitions(file: string, name: string): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const [index, line] of file.split(/\r\n?|\n/).entries()) {
    // Trimming also drops a byte-order mark.
    const [first = "", second = "", ...rest] = line.trim().split(/\s+/);
    if (first === "" || first.startsWith("#")) continue;
    const [word, partOfSpeech, text] = [first.toLowerCase(), second.toLowerCase(), rest.join(" ")];
    const where = `${name}, line ${index + 1}`;
    if (line.includes("\uFFFD")) throw new Error(`${where} is not UTF-8. Save the file as plain text in UTF-8.`);
    if (!/^[a-z]+$/.test(word) || !PARTS.includes(partOfSpeech) || text === "")
      throw new Error(
        `${where} should be a word, its part of speech and its definition, such as "canal noun a waterway dug for boats". ` +
          `The parts of speech are: ${PARTS.join(", ")}.`,
      );
    definitions.set(word, { partOfSpeech, text });
  }
  return definitions;
}

const read = (name: string): Map<string, Definition> =>
  parseDefinitions(readFileSync(LISTS + name, "utf8"), LISTS + name);

/** A word's one definition: the operator's, or else ours, or else WordNet's. */
export function definer(
  wordnet: WordNet,
  site = read("own-definitions.txt"),
  model = read("definitions.txt"),
): (word: string) => Credited | undefined {
  return (word) => {
    if (site.has(word)) return { ...site.get(word)!, source: "site" };
    if (model.has(word)) return { ...model.get(word)!, source: "model" };
    const sense = chooseDefinition(wordnet.get(word) ?? []);
    return sense && { ...sense, source: "wordnet" };
  };
}
