import { capitals, strayIn, type Alphabet } from "../search/alphabet";
import { msg, type Message } from "../text/message";

/** How a language is played. Its words are in its lexicon, and its messages in its catalogue. */
export type Language = {
  alphabet: Alphabet;
  /** A written character that is not in the alphabet, as the letters that are played for it. */
  fold?(character: string): string;
  /** What to tell someone who types another character, in place of naming it. */
  letterAdvice?: Message;
};

/** Text in the letters that are played, however it was typed: any case or width, composed or not. */
export function played({ alphabet, fold }: Language, typed: string): string {
  const text = typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .trim()
    .toLowerCase();
  return fold
    ? text.replace(/./gu, (character) => (alphabet.letters.includes(character) ? character : fold(character)))
    : text;
}

/** Why some played text is not made of the language's letters, if it is not. */
export function letterFault({ alphabet, letterAdvice }: Language, text: string): Message | undefined {
  const stray = strayIn(alphabet, text);
  if (stray === undefined) return undefined;
  return letterAdvice ?? msg("“{character}” is not one of this game’s letters.", { character: capitals(stray) });
}
