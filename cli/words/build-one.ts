// Run by build-all.ts, in a process of its own.
import type { LanguageCode } from "../../worker/words/languages";
import { runCommand } from "../command";
import { buildLexicon } from "./build";

await runCommand(async () => {
  await buildLexicon(process.argv[2] as LanguageCode);
});
