import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { TIER } from "../../worker/search/pool";
import { en } from "../../worker/words/languages/en";
import { openLexicon, type Lexicon } from "../../worker/words/lexicon";
import { buildDictionary, offenceTest } from "./dictionary";
import { readChoices, readPools, readStruck } from "./editions";
import { pack } from "./pack";
import { standardPool } from "./standard-pool";
import { chooseDefinitions, readWordNet } from "./wordnet";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const OUTPUT = join(ROOT, "dist/words/words.bin");
const STAMP = join(ROOT, "dist/words/inputs.sha256");

function fingerprintInputs(): string {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "package.json")));
  for (const folder of ["cli/words", "worker/words", "worker/games", "worker/search"]) {
    for (const name of readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).toSorted()) {
      const path = join(ROOT, folder, name);
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}

function build(): Buffer {
  const wordnet = readWordNet();
  const choices = readChoices();
  const pools = readPools(choices, standardPool(wordnet));
  const answers = [...new Set([...pools.values()].flat())];
  const definitions = new Map(
    answers
      .map((word) => [word, chooseDefinitions(wordnet.get(word) ?? [])] as const)
      .filter(([, senses]) => senses.length > 0),
  );
  const tiers = buildDictionary(offenceTest(wordnet), answers);
  const struck = readStruck();
  // A struck word stays a valid guess, but is no longer a suggestion or a challenge.
  for (const [word] of struck) if (tiers.has(word)) tiers.set(word, TIER.offensive);
  return pack({ alphabet: en.alphabet, choices, struck, tiers, pools, definitions });
}

/** Brings the packed file up to date with the lists, and opens it. */
export function buildLexicon(): Lexicon {
  const inputs = fingerprintInputs();
  if (!existsSync(OUTPUT) || !existsSync(STAMP) || readFileSync(STAMP, "utf8") !== inputs) {
    mkdirSync(dirname(OUTPUT), { recursive: true });
    writeFileSync(OUTPUT, build());
    writeFileSync(STAMP, inputs);
  }
  return openLexicon(en, new Uint8Array(readFileSync(OUTPUT)).buffer);
}
