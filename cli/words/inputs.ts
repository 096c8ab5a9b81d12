import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { devDependencies } from "../../package.json";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { listsOf } from "./editions";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const EVERY_PACKS_CODE = [
  ...["build", "editions", "frequencies", "lists", "pack"].map((name) => `cli/words/${name}.ts`),
  "worker/common/alphabet.ts",
  "worker/common/folding.ts",
  "worker/engine/games",
  "worker/engine/search",
  "worker/engine/words/lexicon.ts",
];
const ENGLISH_CODE = ["cli/words/english", "worker/features/players/names/lists.ts"];
const RECIPES_CODE = ["cli/words/recipes", "worker/words/recipe.ts"];

/** Another language's lists lie inside the default language's folder, and only the page reads an author's name. */
const isPassedOver = (name: string): boolean => name in LANGUAGES || name === "author.txt";

const filesAt = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => (isPassedOver(name) ? [] : filesAt(join(path, name))))
    : [path];

/** With their versions, which are exact. No other change to package.json can alter a pack. */
const packagesNamedIn = (code: string): [string, string][] =>
  Object.entries(devDependencies).filter(([name]) => code.includes(name));

/** A hash of all that a language's pack is made from. */
export function fingerprintInputs(code: LanguageCode): string {
  const own = [...(code === DEFAULT_LANGUAGE ? ENGLISH_CODE : RECIPES_CODE), `worker/words/languages/${code}`];
  const paths = [...[...EVERY_PACKS_CODE, ...own].map((path) => join(ROOT, path)), listsOf(code)];
  const hash = createHash("sha256");
  for (const file of paths.filter(existsSync).flatMap(filesAt).toSorted()) {
    const text = readFileSync(file, "utf8");
    hash.update(JSON.stringify([file.slice(ROOT.length), text, file.endsWith(".ts") && packagesNamedIn(text)]));
  }
  return hash.digest("hex");
}
