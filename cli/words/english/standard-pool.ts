import { cuss } from "cuss";
import { LONGEST_WORD, SHORTEST_WORD } from "../../../worker/engine/search/pool";
import { readList } from "../lists";
import { singulars, stemsBefore } from "./inflections";
import { letterpress, scowlLevels } from "./sources";
import { tagCount, type WordNet } from "./wordnet";

const OFTEN_TAGGED = 5;

function isFamiliar(word: string, level: number, wordnet: WordNet): boolean {
  const senses = wordnet.get(word) ?? [];
  const tagged = tagCount(senses) > 0;
  if (word.length <= 6) return level <= (tagged ? 50 : 40);
  const concrete = senses.find((sense) => sense.partOfSpeech === "noun")?.concrete;
  return level <= (tagged || concrete ? 40 : 20);
}

function isInflected(word: string, levels: Map<string, number>, wordnet: WordNet): boolean {
  const anyIs = (partOfSpeech: string, stems: string[]): boolean =>
    stems.some((stem) => levels.has(stem) && wordnet.get(stem)?.some((sense) => sense.partOfSpeech === partOfSpeech));
  if (anyIs("noun", singulars(word)) || anyIs("verb", singulars(word))) return true;
  if (!word.endsWith("eed") && anyIs("verb", stemsBefore("ed", word))) return true;

  const senses = wordnet.get(word) ?? [];
  if (tagCount(senses) >= OFTEN_TAGGED) return false;
  const comparative =
    senses.some((sense) => sense.partOfSpeech === "adjective" || sense.partOfSpeech === "adverb") &&
    anyIs("adjective", [...stemsBefore("er", word), ...stemsBefore("est", word)]);
  return comparative || anyIs("verb", stemsBefore("ing", word));
}

/** The first edition's answers. Stored games depend on the exact result, so its checksum is pinned. */
export function standardPool(wordnet: WordNet): string[] {
  const levels = scowlLevels(["english", "american"]);
  const { dropped } = letterpress();
  const allowed = new Set(readList("allow.txt"));
  const denied = new Set([...readList("deny.txt"), ...readList("not-answers.txt")]);
  const isClean = (word: string): boolean =>
    !denied.has(word) && (allowed.has(word) || !(cuss[word]! >= 1 || dropped.has(word)));

  return [...levels]
    .filter(([word]) => word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD)
    .filter(([word, level]) => isFamiliar(word, level, wordnet) && wordnet.get(word)?.some((sense) => sense.usable))
    .map(([word]) => word)
    .filter((word) => !isInflected(word, levels, wordnet) && isClean(word))
    .toSorted();
}
