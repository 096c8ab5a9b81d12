import type { Stock } from "../stock";
import { buildDictionary, offenceTest } from "./dictionary";
import { standardPool } from "./standard-pool";
import { chooseDefinitions, readWordNet } from "./wordnet";

export function englishStock(): Stock {
  const wordnet = readWordNet();
  const isOffensive = offenceTest(wordnet);
  return {
    standard: standardPool(wordnet),
    tiers: buildDictionary(isOffensive),
    isOffensive,
    define: (word) => chooseDefinitions(wordnet.get(word) ?? []),
  };
}
