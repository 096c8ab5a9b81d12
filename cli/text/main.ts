import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "../command";
import {
  catalogueLanguages,
  compile,
  faultOf,
  readCatalogue,
  translationOf,
  updateCatalogue,
  wordingOf,
} from "./catalogue";
import { ROOT, scanFolder, usesIn, type Use } from "./find";

const HELP = `Usage: npm run text -- [options]

Brings the catalogues in web/text up to date with the messages in the code.

  --check    Change nothing, and fail if a message is missing or unusable in any language
  --compile  Write the Worker's messages to dist/text
  --help     Show this text`;

function check(): void {
  const files = ["worker", "web"].flatMap(scanFolder);
  const faults = files.flatMap(({ path, bare }) => bare.map((text) => `${path}: "${text}" needs t().`));
  for (const language of catalogueLanguages()) {
    const catalogue = readCatalogue(language);
    for (const use of files.flatMap((file) => file.uses)) {
      const fault = faultOf(language, translationOf(catalogue, use), use);
      if (fault) faults.push(`${language}.po: "${use.source}" (${use.path}) ${fault}.`);
    }
  }
  if (faults.length > 0) throw new Error(`${faults.join("\n")}\n\`npm run text\` adds new messages to the catalogues.`);
}

/** A Worker may not compile code as it runs, so its messages are compiled here. */
function compileForWorker(uses: Use[]): void {
  const wordings = (language: string): Record<string, string> => {
    const catalogue = readCatalogue(language);
    return Object.fromEntries(uses.map((use) => [use.source, wordingOf(catalogue, use)]));
  };
  const languages = catalogueLanguages();
  const messages = Object.fromEntries(languages.map((language) => [language, wordings(language)]));
  mkdirSync(join(ROOT, "dist/text"), { recursive: true });
  writeFileSync(join(ROOT, "dist/text/messages.js"), compile(languages, messages));
}

await runCommand(() => {
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({ options: { check: flag, compile: flag, help: flag } });
  if (values.help) console.log(HELP);
  else if (values.check) check();
  else if (values.compile) compileForWorker(usesIn("worker"));
  else for (const language of catalogueLanguages()) updateCatalogue(language, usesIn("worker", "web"));
});
