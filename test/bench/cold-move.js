// Run in a process of its own: prints the time of its first move or name, and the memory that words and tables add.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { pause } from "../../worker/db/faults";
import { RULES } from "../../worker/engine/games";
import { evilReply } from "../../worker/engine/search/adversary";
import { wholeField } from "../../worker/engine/search/pool";
import { reviewTurn } from "../../worker/engine/search/review";
import { openLexicon } from "../../worker/engine/words/lexicon";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";
import { afterTurn } from "../support/bots";
import { largestFamily } from "../support/plain-rules";
import { lexicon, lexiconOf, opening, wordsOf } from "../support/words";
import { timeOnce } from "./report";

const [what, game, length, guess, language] = process.argv.slice(2);
const rules = RULES[game];

function used() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Loads .txt and .bin files as modules, as Wrangler does. */
const FILE_LOADER = `
  import { readFileSync } from "node:fs";
  export const load = (url, context, next) =>
    url.endsWith(".bin")
      ? { format: "module", shortCircuit: true, source: 'import { readFileSync } from "node:fs"; export default new Uint8Array(readFileSync(new URL(import.meta.url))).buffer' }
      : url.endsWith(".txt")
      ? { format: "module", shortCircuit: true, source: "export default " + JSON.stringify(readFileSync(new URL(url), "utf8")) }
      : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(FILE_LOADER)}`);
const { cleanPlayerName } = await import("../../worker/features/players/names");
const { warmUp } = await import("../../worker/features/site/warm-up");

const MEASURES = {
  ours: () => timeOnce(() => evilReply(rules.adversary, opening(Number(length)), guess, 1)),
  baseline() {
    const words = wordsOf(lexicon.current.list(Number(length)));
    return timeOnce(() => largestFamily(game, words, guess));
  },
  review() {
    const turnOf = (word) => ({ guess: word, reply: rules.reply(word, ["story"]) });
    return timeOnce(() =>
      reviewTurn(rules.review, afterTurn(rules, opening(Number(length)), turnOf("crane")), turnOf(guess), false, []),
    );
  },
  name: () => timeOnce(() => cleanPlayerName(lexicon, process.argv[3])),
  warmUp: () => timeOnce(() => warmUp(lexicon)),
  /** The process's CPU time includes the compiler's threads, and the clock other processes, so the lesser is nearer. */
  pack() {
    const file = new Uint8Array(readFileSync(new URL(`../../dist/words/packs/${language}.bin`, import.meta.url)))
      .buffer;
    const start = process.cpuUsage();
    const elapsed = timeOnce(() => {
      const { current, dictionary } = openLexicon(LANGUAGES[language], file);
      const pool = current.pool(Number(length));
      const position = { length: pool.length, limit: rules.defaultLimit, strict: "off", turns: [], pool };
      evilReply(
        rules.adversary,
        { ...position, field: wholeField(pool.size), dictionary: dictionary(pool.length) },
        guess,
        1,
      );
    });
    const { user, system } = process.cpuUsage(start);
    return Math.min(elapsed, (user + system) / 1000);
  },
  packs() {
    const before = used();
    for (const code of LANGUAGE_CODES)
      for (const each of lexiconOf(code).current.lengths)
        evilReply(RULES.hangman.adversary, opening(each, { language: code }), "e", 1);
    return used() - before + lexicon.dictionary(5).letters.buffer.byteLength;
  },
  memory() {
    const before = used();
    for (const each of lexicon.current.lengths) evilReply(RULES.hangman.adversary, opening(each), "e", 1);
    const eights = opening(8, { field: new Uint32Array(1) });
    for (const word of wordsOf(eights.dictionary)) RULES.tiles.review.weigh(eights, word, false);
    const packedFile = eights.dictionary.letters.buffer.byteLength;
    const tally = 4 * 2 ** 16;
    return used() - before + packedFile + tally;
  },
};

if (process.argv.at(-1) === "warmed") {
  warmUp(lexicon);
  await pause(20);
}
console.log(MEASURES[what]());
