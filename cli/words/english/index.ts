import type { Stock } from "../stock";
import { definer } from "./definitions";
import { buildDictionary, offenceTest } from "./dictionary";
import { standardPool } from "./standard-pool";
import { readWordNet } from "./wordnet";

export function englishStock(): Stock {
  const wordnet = readWordNet();
  const isOffensive = offenceTest(wordnet);
  return {
    standard: standardPool(wordnet),
    tiers: buildDictionary(isOffensive),
    isOffensive,
    define: definer(wordnet),
  };
}
