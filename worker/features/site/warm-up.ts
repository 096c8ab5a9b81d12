import { GAME_NAMES, RULES } from "../../engine/games";
import { evilReply } from "../../engine/search/adversary";
import { narrow } from "../../engine/search/partition";
import { wholeField } from "../../engine/search/pool";
import type { Position } from "../../engine/search/position";
import { reviewTurn } from "../../engine/search/review";
import type { Lexicon } from "../../engine/words/lexicon";
import { dealtLengths } from "../../match/lengths";
import { cleanPlayerName } from "../players/names";

/** Enough words to get the searches compiled, whatever the pool's size. */
const WORDS = 400;
const FEW_WORDS = 60;
/** Unicode patterns are compiled apart for Latin-1 and wider text, and again on their second use. */
const NAMES = ["Ada 1", "Zoë B.", "Łucja 2", "李雷"];

/**
 * Checks a few names, and plays and reviews one evil move of each game. Code that has never run is too slow for a
 * request's 10 ms of CPU, and an isolate's start-up has an allowance of its own.
 */
export function warmUp(lexicon: Lexicon): void {
  for (const name of NAMES) {
    try {
      cleanPlayerName(lexicon, name);
    } catch {
      // An operator's list may refuse any name, and that must not stop the Worker from starting.
    }
  }
  for (const game of GAME_NAMES) {
    const { adversary, review, defaultLimit } = RULES[game];
    const [length] = dealtLengths(lexicon.current, { game, evil: true });
    if (!length || !adversary || !review) continue;
    const pool = lexicon.current.pool(length);
    const field = wholeField(Math.min(WORDS, pool.size));
    const dictionary = lexicon.dictionary(length);
    const position: Position = { length, limit: defaultLimit, strict: "off", turns: [], pool, field, dictionary };
    const { guess } = review.advise({ ...position, field: field.subarray(0, 1) }, true, []);
    const turn = { guess, reply: evilReply(adversary, position, guess, 0) };
    // A smaller field, so that the review searches instead of using its ready openers.
    const later = { ...position, field: narrow(review.replyToAll, pool, field, turn).subarray(0, FEW_WORDS) };
    reviewTurn(review, later, turn, true, []);
    // Tiles searches only small families, and a search is compiled only after several runs.
    for (let size = 10; size <= FEW_WORDS; size += 10)
      evilReply(adversary, { ...later, field: later.field.subarray(0, size) }, guess, 0);
  }
}
