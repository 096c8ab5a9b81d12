import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { played } from "../../worker/common/folding";
import { LONGEST_GUESS, SHORTEST_WORD, wordsOf } from "../../worker/engine/search/pool";
import type { Lexicon } from "../../worker/engine/words/lexicon";
import type { Options } from "../../worker/engine/words/list-reader";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { runCommand } from "../command";
import { buildLexicon, stockOf } from "./build";
import { buildAll } from "./build-all";
import { chooseEdition, readChoices, readPools, savePool } from "./editions";
import { choicesFrom, readOwnList } from "./own-list";

const HELP = `Usage: npm run -s words -- [options]

Builds the word lists.

  --list answers|guesses  Print a list, one word a line
  --list candidates       Print the standard answers as they are written, by length and commonest first
  --from FILE             Make the words in FILE (UTF-8 text or CSV) the answer pool
  --keep WORD             With --from, keep a word that the filter flags; may be repeated
  --separator NAME        With --from: tab, comma, semicolon, bar, dash, space, line or none
  --header yes|no         With --from, whether the first row names the columns
  --word-column N|all     With --from, the words' column, counting from 1
  --hint-column N|none    With --from, the hints' column, which is not kept
  --standard              Go back to the standard pool
  --language CODE         Which language these apply to: ${LANGUAGE_CODES.join(", ")} (default ${DEFAULT_LANGUAGE})
  --help                  Show this text`;

const EXAMPLES = 10;
const LARGEST_FILE_MB = 5;
/** Every pool that was ever chosen stays in the Worker, which must be under 3 MB gzipped. */
const MOST_OWN_WORDS = 70_000;

function listed({ current, dictionary }: Lexicon, name: string): string[] {
  const guessLengths = Array.from({ length: LONGEST_GUESS - SHORTEST_WORD + 1 }, (_, index) => SHORTEST_WORD + index);
  if (name === "answers") return current.lengths.flatMap((length) => wordsOf(current.list(length)));
  if (name === "guesses") return guessLengths.flatMap((length) => wordsOf(dictionary(length)));
  throw new Error(`--list takes "answers", "guesses" or "candidates", not "${name}".`);
}

/** Needs no pack, so it works while a new language's checksum is not yet right. */
async function candidatesOf(code: LanguageCode): Promise<string> {
  const { standard, candidates = standard } = await stockOf(code);
  const lengthOf = (written: string): number => played(LANGUAGES[code], written).length;
  return candidates.toSorted((a, b) => lengthOf(a) - lengthOf(b)).join("\n");
}

async function adopt(
  code: LanguageCode,
  path: string,
  kept: string[],
  choices: Options,
  report: (line: string) => void,
): Promise<void> {
  // npm runs scripts in the project's folder, but the path was typed where the operator stands.
  const file = resolve(process.env.INIT_CWD ?? "", path);
  if (statSync(file).size > LARGEST_FILE_MB * 2 ** 20)
    throw new Error(`${path} is larger than ${LARGEST_FILE_MB} MB, the limit for a list.`);
  const [language, stock] = [LANGUAGES[code], await stockOf(code)];
  const keep = new Set(kept.map((word) => played(language, word)));
  const isOffensive = (word: string): boolean => !keep.has(word) && stock.isOffensive(word);
  const { words, leftOut, doubts } = readOwnList(
    readFileSync(file, "utf8"),
    language,
    { ...stock, isOffensive },
    { ...choices, language: code },
  );
  for (const doubt of doubts) report(`Check: ${doubt}`);
  if (doubts.length > 0) report("To read the file another way, add --separator, --header or --word-column.");
  for (const [reason, entries] of leftOut) {
    const more = entries.length > EXAMPLES ? ` and ${entries.length - EXAMPLES} more` : "";
    report(`Left out ${entries.length}, ${reason}: ${entries.slice(0, EXAMPLES).join(", ")}${more}`);
  }
  if (words.length === 0)
    throw new Error(`${path} has no usable word, so the pool is unchanged. Put one word on each line.`);
  const earlier = [...readPools(code, await readChoices(code), stock.standard).values()].slice(1).flat();
  if (new Set([...earlier, ...words]).size > MOST_OWN_WORDS)
    throw new Error(
      `A language's own pools can have ${MOST_OWN_WORDS.toLocaleString("en")} different words in all, so the pool is unchanged.`,
    );
  if (words.every((word) => word.length > LONGEST_GUESS))
    report(`No word has ${LONGEST_GUESS} letters or fewer, so games whose guesses are words cannot be played.`);
  await chooseEdition(code, savePool(code, words));
  report("Commit worker/words/lists: stored games need every pool that was ever used.");
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      list: { type: "string" },
      from: { type: "string" },
      keep: { type: "string", multiple: true, default: [] },
      separator: { type: "string" },
      header: { type: "string" },
      "word-column": { type: "string" },
      "hint-column": { type: "string" },
      standard: { type: "boolean" },
      language: { type: "string", default: DEFAULT_LANGUAGE },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(HELP);
  const report = values.list === undefined ? console.log : console.error;
  const code = LANGUAGE_CODES.find((known) => known === values.language.trim().toLowerCase());
  if (!code) throw new Error(`--language takes one of ${LANGUAGE_CODES.join(", ")}, not "${values.language}".`);
  if (values.from !== undefined) await adopt(code, values.from, values.keep, choicesFrom(values), report);
  else if (values.standard) await chooseEdition(code, (await readChoices(code))[0]!.id);

  if (values.list === "candidates") return console.log(await candidatesOf(code));
  if (values.list === undefined) await buildAll();
  const lexicon = await buildLexicon(code);
  if (values.list !== undefined) return console.log(listed(lexicon, values.list).toSorted().join("\n"));
  const { id, lengths } = lexicon.current;
  report(`Pool ${id}: ${listed(lexicon, "answers").length} answers, of lengths ${lengths.join(", ")}.`);
});
