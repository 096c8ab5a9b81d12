import { Failure } from "../../common/failure";
import { HEAPED_MARKS, isFarLonger, letterFault, played } from "../../common/folding";
import { LONGEST_HINT, LONGEST_PHRASE, MOST_WORDS } from "../../common/limits";
import { msg, type Message } from "../../common/message";
import type { GameName } from "../../engine/games";
import { TIER, tierOf } from "../../engine/search/pool";
import type { Lexicon } from "../../engine/words/lexicon";
import { isRudeWord } from "../players/names";
import { maskOf } from "./hints";
import { gameFor, GAP, tidyWord, type SetWord } from "./words";

export const MOST_LINES = 1000;

export const hintFault = (hint: string): Message | undefined =>
  isFarLonger(hint, LONGEST_HINT) || [...hint].length > LONGEST_HINT
    ? msg("A hint can have {most} characters at most.", { most: LONGEST_HINT })
    : undefined;

/** The dictionary's own mark is too wide here: it covers painful words that a lesson may need. */
const isOffensive = (lexicon: Lexicon, word: string): boolean =>
  tierOf(lexicon.dictionary(word.length), word) > TIER.known && isRudeWord(word);

const isOverlong = (word: string): boolean => isFarLonger(word, LONGEST_PHRASE) || HEAPED_MARKS.test(word);

const tooLong = (): Message => msg("A word or phrase can have {most} characters at most.", { most: LONGEST_PHRASE });

export function faultOf(lexicon: Lexicon, { word, hint }: SetWord): Message | undefined {
  if (isOverlong(word)) return tooLong();
  const answer = played(lexicon.language, word);
  const parts = answer.split(GAP).filter(Boolean);
  if (parts.length === 0) return msg("There is no word here.");
  if (answer.length > LONGEST_PHRASE) return tooLong();
  const fault = letterFault(lexicon.language, parts.join("")) ?? hintFault(hint);
  return fault ?? (parts.some((part) => isOffensive(lexicon, part)) ? msg("This word may offend.") : undefined);
}

export const tooManyWords = (): Message => msg("A set can have {most} words at most.", { most: MOST_WORDS });

/** For each word of an edited preview, the game that will play it and any reason why it cannot be used. */
export function checkWords(
  lexicon: Lexicon,
  game: GameName,
  typed: { word: string; hint?: string }[],
): { game: GameName; fault?: Message; maskedHint?: string }[] {
  if (typed.length > MOST_LINES) throw new Failure("bad_list", tooManyWords());
  return typed.map(tidyWord).map((entry) => {
    const fault = faultOf(lexicon, entry);
    const answer = isOverlong(entry.word) ? entry.word : played(lexicon.language, entry.word);
    return { game: gameFor(game, answer), ...(fault ? { fault } : maskOf(entry)) };
  });
}

/** The words of a new set, which must all be usable. */
export function requireWords(lexicon: Lexicon, typed: { word: string; hint?: string }[]): SetWord[] {
  if (typed.length === 0) throw new Failure("bad_list", msg("A set needs at least one word."));
  if (typed.length > MOST_WORDS) throw new Failure("bad_list", tooManyWords());
  return typed.map(tidyWord).map((entry, index) => {
    const fault = faultOf(lexicon, entry);
    if (fault) throw new Failure("bad_list", msg("Word {number}: {fault}", { number: index + 1, fault }));
    return entry;
  });
}
