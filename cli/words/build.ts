import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { played } from "../../worker/common/folding";
import { TIER } from "../../worker/engine/search/pool";
import { openLexicon, PACK_LENGTHS, type Lexicon } from "../../worker/engine/words/lexicon";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { readChoices, readPools, readStruck } from "./editions";
import { fingerprintInputs, ROOT } from "./inputs";
import { packer, type Contents } from "./pack";
import type { Stock } from "./stock";

const stocks: Partial<Record<LanguageCode, Stock>> = {};

/** Imported on demand, so that a language loads only its own sources. */
export const stockOf = async (code: LanguageCode): Promise<Stock> =>
  (stocks[code] ??=
    code === DEFAULT_LANGUAGE
      ? (await import("./english")).englishStock()
      : await (await import("./recipes")).stockFromRecipe(code));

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

// The default language's pack is part of the Worker. The page's build copies the others in among the assets.
const packOf = (code: LanguageCode): string =>
  join(ROOT, "dist/words", code === DEFAULT_LANGUAGE ? "words.bin" : `packs/${code}.bin`);

const stampOf = (code: LanguageCode): string => join(ROOT, "dist/words", `${code}.sha256`);

export const isStale = (code: LanguageCode): boolean =>
  ![packOf(code), stampOf(code)].every(existsSync) || readFileSync(stampOf(code), "utf8") !== fingerprintInputs(code);

/** Brings a language's pack up to date with its lists, and opens it. */
export async function buildLexicon(code: LanguageCode): Promise<Lexicon> {
  const output = packOf(code);
  if (isStale(code)) {
    const inputs = fingerprintInputs(code);
    const [stock, choices] = [await stockOf(code), await readChoices(code)];
    const lists = { choices, pools: readPools(code, choices, stock.standard), struck: readStruck(code) };
    mkdirSync(dirname(output), { recursive: true });
    const pack = packer(contentsOf(code, stock, lists));
    writeFileSync(output, pack());
    if (code !== DEFAULT_LANGUAGE)
      for (const length of PACK_LENGTHS) writeFileSync(join(dirname(output), `${code}-${length}.bin`), pack(length));
    writeFileSync(stampOf(code), inputs);
  }
  return openLexicon(LANGUAGES[code], new Uint8Array(readFileSync(output)).buffer);
}
