// Run in a process of its own: prints the bytes that English's words and tables take.
import { RULES } from "../../worker/engine/games";
import { evilReply } from "../../worker/engine/search/adversary";
import { lexicon, opening, wordsOf } from "../support/words";

function used() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const MEASURES = {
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

console.log(MEASURES[process.argv[2]]());
