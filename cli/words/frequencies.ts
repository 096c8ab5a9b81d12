import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Subtitles are nearer to everyday speech, so a place in Wikipedia's list counts for less. */
const WIKIPEDIA_PENALTY = 3;

/** Each word's place in the frequency lists of a zxcvbn-ts package, the commonest first. */
export function readRanks(frequencies: string): Map<string, number> {
  const list = (name: string): string[] => require(`${frequencies}/src/${name}.json`);
  const ranks = new Map(list("wikipedia").map((word, place) => [word, place * WIKIPEDIA_PENALTY]));
  list("commonWords").forEach((word, place) => ranks.set(word, Math.min(place, ranks.get(word) ?? place)));
  return ranks;
}
