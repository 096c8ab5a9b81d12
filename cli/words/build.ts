import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { devDependencies } from "../../package.json";
import { played } from "../../worker/common/folding";
import { TIER } from "../../worker/engine/search/pool";
import { openLexicon, PACK_LENGTHS, type Lexicon } from "../../worker/engine/words/lexicon";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { listsOf, readChoices, readPools, readStruck } from "./editions";
import { englishStock } from "./english";
import { stockFromRecipe } from "./from-recipe";
import { packer, type Contents } from "./pack";
import type { Stock } from "./stock";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const CODE = [
  "cli/words",
  "worker/common/alphabet.ts",
  "worker/common/folding.ts",
  "worker/engine/games",
  "worker/engine/search",
  "worker/engine/words/lexicon.ts",
  "worker/words/recipe.ts",
];

const stocks: Partial<Record<LanguageCode, Stock>> = {};

export const stockOf = async (code: LanguageCode): Promise<Stock> =>
  (stocks[code] ??= code === DEFAULT_LANGUAGE ? englishStock() : await stockFromRecipe(code));

/** Another language's lists are passed over, since they lie inside the default language's folder. */
const filesAt = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => (name in LANGUAGES ? [] : filesAt(join(path, name))))
    : [path];

/** With their versions, which are exact. No other change to package.json can alter a pack. */
const packagesNamedIn = (code: string): [string, string][] =>
  Object.entries(devDependencies).filter(([name]) => code.includes(name));

function fingerprintInputs(code: LanguageCode): string {
  const paths = [...[...CODE, `worker/words/languages/${code}`].map((path) => join(ROOT, path)), listsOf(code)];
  const hash = createHash("sha256");
  for (const file of paths.filter(existsSync).flatMap(filesAt).toSorted()) {
    const text = readFileSync(file, "utf8");
    hash.update(JSON.stringify([file.slice(ROOT.length), text, file.endsWith(".ts") && packagesNamedIn(text)]));
  }
  return hash.digest("hex");
}

/** A language's stock with its operator's pools and strikes. */
export function contentsOf(
  code: LanguageCode,
  stock: Stock,
  { choices, pools, struck }: Pick<Contents, "choices" | "pools" | "struck">,
): Contents {
  const language = LANGUAGES[code];
  const tiers = new Map(stock.tiers);
  const spellings = new Map(stock.spellings);
  const definitions: Contents["definitions"] = stock.define && new Map();
  for (const written of new Set([...pools.values()].flat())) {
    const word = played(language, written);
    // An offensive answer that an operator kept stays playable, but is not vouched for as a name.
    tiers.set(word, stock.isOffensive(word) ? TIER.obscure : TIER.familiar);
    if (written !== word) spellings.set(word, written);
    const definition = stock.define?.(word);
    if (definition) definitions!.set(word, definition);
  }
  // A struck word stays a valid guess, but is no longer a suggestion or a challenge.
  for (const [word] of struck) if (tiers.has(word)) tiers.set(word, TIER.offensive);
  const answers = new Map([...pools].map(([id, words]) => [id, words.map((written) => played(language, written))]));
  return { alphabet: language.alphabet, choices, struck, tiers, pools: answers, spellings, definitions };
}

/** Brings a language's pack up to date with its lists, and opens it. */
export async function buildLexicon(code: LanguageCode): Promise<Lexicon> {
  // The default language's pack is part of the Worker. The page's build copies the others in among the assets.
  const output = join(ROOT, "dist/words", code === DEFAULT_LANGUAGE ? "words.bin" : `packs/${code}.bin`);
  const stamp = join(ROOT, "dist/words", `${code}.sha256`);
  const inputs = fingerprintInputs(code);
  if (!existsSync(output) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== inputs) {
    const [stock, choices] = [await stockOf(code), await readChoices(code)];
    const lists = { choices, pools: readPools(code, choices, stock.standard), struck: readStruck(code) };
    mkdirSync(dirname(output), { recursive: true });
    const pack = packer(contentsOf(code, stock, lists));
    writeFileSync(output, pack());
    if (code !== DEFAULT_LANGUAGE)
      for (const length of PACK_LENGTHS) writeFileSync(join(dirname(output), `${code}-${length}.bin`), pack(length));
    writeFileSync(stamp, inputs);
  }
  return openLexicon(LANGUAGES[code], new Uint8Array(readFileSync(output)).buffer);
}
