import { Failure } from "../../common/failure";
import { isFarLonger, letterFault, playedAsChosen } from "../../common/folding";
import {
  LONGEST_HINT,
  LONGEST_LINE,
  LONGEST_PHRASE,
  LONGEST_TITLE,
  LONGEST_SPELLING,
  MOST_WORDS,
} from "../../common/limits";
import { msg, type Message } from "../../common/message";
import { RULES, type GameName } from "../../engine/games";
import type { Lexicon } from "../../engine/words/lexicon";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, OTHER_LANGUAGE, type SetLanguage } from "../../words/languages";
import { isRudeAsAWhole } from "../players/names";
import { maskOf } from "./hints";
import { gameOfWord, GAP } from "./words";
import { hasAlternatives, isOverlong, tidyText, tidyWord, type SetWord, type TypedWord } from "./written";

export const MOST_LINES = 1000;

/** What a set's words are judged by. "Other" has no lexicon. */
export type Vetting = { game?: GameName; language: SetLanguage; lexicon?: Lexicon };

const takesAnyLetters = (game?: GameName): boolean => Boolean(game && RULES[game].freeText);

export async function vettingFor(
  services: Services,
  { game, language = DEFAULT_LANGUAGE }: { game?: GameName; language?: SetLanguage },
): Promise<Vetting> {
  if (language !== OTHER_LANGUAGE) return { game, language, lexicon: await services.lexicon(language) };
  if (!game || takesAnyLetters(game)) return { game, language };
  throw new Failure("bad_request", msg("Only Spell can be played in another language."));
}

const exceeds = (text: string, longest: number): boolean => isFarLonger(text, longest) || [...text].length > longest;

export const hintFault = (hint: string): Message | undefined =>
  exceeds(hint, LONGEST_HINT) ? msg("A hint can have {most} characters at most.", { most: LONGEST_HINT }) : undefined;

export function requireTitle(typed: string): string {
  const title = tidyText(typed);
  if (title !== "" && !exceeds(title, LONGEST_TITLE)) return title;
  throw new Failure("bad_name", msg("Give it a title of 1 to {most} characters.", { most: LONGEST_TITLE }));
}

const tooLong = (): Message => msg("A word or phrase can have {most} characters at most.", { most: LONGEST_PHRASE });

/** Why a word cannot be played on the language's keyboard, if it cannot. */
function keyboardFault({ language }: Lexicon, answer: string): Message | undefined {
  return answer.length > LONGEST_PHRASE ? tooLong() : letterFault(language, answer.split(GAP).join(""));
}

export function faultOf({ game, lexicon }: Vetting, { word, spelling, hint, line = "" }: SetWord): Message | undefined {
  if (exceeds(word, LONGEST_PHRASE) || isOverlong(word, LONGEST_PHRASE)) return tooLong();
  if (exceeds(spelling, LONGEST_SPELLING) || isOverlong(spelling, LONGEST_SPELLING))
    return msg("With its alternatives, a word can have {most} characters at most.", { most: LONGEST_SPELLING });
  if (!/[\p{L}\p{N}]/u.test(word)) return msg("There is no word here.");
  if (exceeds(line, LONGEST_LINE)) return msg("The line can have {most} characters at most.", { most: LONGEST_LINE });
  // The lists of rude words say nothing of a language that they were not made for.
  if (!lexicon) return hintFault(hint);
  const answer = playedAsChosen(lexicon.language, word);
  const fault = (takesAnyLetters(game) ? undefined : keyboardFault(lexicon, answer)) ?? hintFault(hint);
  return fault ?? (isRudeAsAWhole(lexicon, answer) ? msg("This word may offend.") : undefined);
}

export const tooManyWords = (): Message => msg("One list can have {most} words at most.", { most: MOST_WORDS });

const tidyAll = ({ language }: Vetting, typed: TypedWord[]): SetWord[] => typed.map((word) => tidyWord(word, language));

/** `form` is what is played of a word that has alternatives. */
export type Verdict = { game: GameName; fault?: Message; maskedHint?: string; form?: string };

/** For each word of an edited preview, the game that will play it and any reason why it cannot be used. */
export function checkWords(vetting: Vetting, game: GameName, typed: TypedWord[]): Verdict[] {
  if (typed.length > MOST_LINES) throw new Failure("bad_list", tooManyWords());
  return tidyAll(vetting, typed).map((entry) => {
    const fault = faultOf(vetting, entry);
    return {
      game: gameOfWord({ ...vetting, game }, entry),
      ...(hasAlternatives(entry) && { form: entry.word }),
      ...(fault ? { fault } : maskOf(entry)),
    };
  });
}

/** The words of a new set, which must all be usable. */
export function requireWords(vetting: Vetting, typed: TypedWord[]): SetWord[] {
  if (typed.length === 0) throw new Failure("bad_list", msg("The list needs at least one word."));
  if (typed.length > MOST_WORDS) throw new Failure("bad_list", tooManyWords());
  return tidyAll(vetting, typed).map((entry, index) => {
    const fault = faultOf(vetting, entry);
    if (fault) throw new Failure("bad_list", msg("Word {number}: {fault}", { number: index + 1, fault }));
    return entry;
  });
}
