import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Lexicon } from "../../worker/engine/words/lexicon";
import { LANGUAGE_CODES, type LanguageCode } from "../../worker/words/languages";
import { buildLexicon, isStale } from "./build";
import { ROOT } from "./inputs";
import { rudeInNames } from "./rude";

/** Each can take half a gigabyte. */
const MOST_PROCESSES = 4;

async function buildApart(code: LanguageCode): Promise<void> {
  const script = join(ROOT, "cli/words/build-one.ts");
  await promisify(execFile)(process.execPath, [...process.execArgv, script, code]).catch((error) => {
    throw new Error(error.stderr?.trim() || error.message);
  });
}

/** Brings every pack up to date, a language to a core, and then the rude words that the Worker holds. */
export async function buildAll(): Promise<void> {
  const stale = LANGUAGE_CODES.filter(isStale);
  const work = async (): Promise<void> => {
    while (stale.length > 0) await buildApart(stale.shift()!);
  };
  await Promise.all(Array.from({ length: Math.min(MOST_PROCESSES, availableParallelism()) }, work));
  const lexicons = new Map<LanguageCode, Lexicon>();
  for (const code of LANGUAGE_CODES) lexicons.set(code, await buildLexicon(code));
  writeFileSync(join(ROOT, "dist/words/rude.txt"), rudeInNames(lexicons).join("\n"));
}
