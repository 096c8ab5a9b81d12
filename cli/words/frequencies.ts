import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Subtitles are nearer to everyday speech, so a place in Wikipedia's list counts for less. */
const WIKIPEDIA_PENALTY = 3;

const isPlainList = (source: string): boolean => source.endsWith(".txt");

/** The words of subtitles, the commonest first. A source is a zxcvbn-ts package, or a file of one word a line. */
const spokenWords = (source: string): string[] =>
  isPlainList(source)
    ? readFileSync(require.resolve(source), "utf8").trim().split(/\s+/)
    : require(`${source}/src/commonWords.json`);

/** Each word's best place in some frequency lists, where 0 is the commonest. */
export function readRanks(...sources: string[]): Map<string, number> {
  const ranks = new Map<string, number>();
  const offer = (word: string, place: number): unknown => ranks.set(word, Math.min(place, ranks.get(word) ?? place));
  for (const source of sources) {
    const written: string[] = isPlainList(source) ? [] : require(`${source}/src/wikipedia.json`);
    written.forEach((word, place) => offer(word, place * WIKIPEDIA_PENALTY));
    spokenWords(source).forEach(offer);
  }
  return ranks;
}
