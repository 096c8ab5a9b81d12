// What each kind of word source deals.

import { playedAsChosen } from "../common/folding";
import { RULES } from "../engine/games";
import type { Lexicon } from "../engine/words/lexicon";
import { unseal } from "../keys/sealed";
import { challengeWord } from "./challenge-token";
import { unsealWord, type ChosenWord } from "./chosen-word";
import { dailyWords, drawWords, editionOf, type Dealer } from "./deal";
import type { GameRecord, WordSource } from "./record";
import { damagedGame } from "./stored-record";

/** A classic game's words. A person who chose one gave its `spelling`, and perhaps a `line` for the end. */
export type Dealt = { answers: string[]; spelling?: string; line?: string };

/** Where a chosen word's spelling was not kept, the dictionary knows whether it has a capital. */
function asChosen(lexicon: Lexicon, { word, spelling, line }: ChosenWord): Dealt {
  const answer = playedAsChosen(lexicon.language, word);
  const known = lexicon.spell(answer);
  return { answers: [answer], spelling: spelling ?? (known.toLowerCase() === word ? known : word), line };
}

export async function dealWords(dealer: Dealer, record: GameRecord): Promise<Dealt> {
  const [{ keys, lexicon }, { source }] = [dealer, record];
  switch (source.kind) {
    case "own":
    case "roomPool":
      return { answers: await drawWords(dealer, record, Array.from({ length: RULES[record.game].answerCount })) };
    case "daily": {
      const words = await dailyWords(keys, editionOf(lexicon, record), record, source.day, source.origin);
      const struck = lexicon.struckBy(source.day, record.strikes);
      const kept = words.map((word) => (struck.includes(word) ? undefined : word));
      return { answers: await drawWords(dealer, record, kept) };
    }
    case "scheduled": {
      const [word, line]: [string, string] = JSON.parse(await unseal(keys, "schedule", source.sealed));
      return asChosen(lexicon, { word, line });
    }
    case "challenge": {
      const word = await challengeWord(keys, record, source.challenge);
      if (!word) throw damagedGame();
      return { answers: [word] };
    }
    case "set":
    case "setDaily":
    case "roomSet": {
      const chosen = await unsealWord(keys, source.sealed);
      const { word, spelling = word } = chosen;
      return RULES[record.game].freeText ? { answers: [word], spelling } : asChosen(lexicon, chosen);
    }
  }
}

type Traits = {
  /** Otherwise a person chose the word, and the pool may lack it. */
  isFromPool: boolean;
  /** Its games have no public result, no week of grace and no copy in KV, and Oxford is not asked. */
  isPrivate: boolean;
  hasReview: boolean;
};

const TRAITS: Record<WordSource["kind"], Traits> = {
  own: { isFromPool: true, isPrivate: false, hasReview: true },
  daily: { isFromPool: true, isPrivate: false, hasReview: true },
  scheduled: { isFromPool: false, isPrivate: false, hasReview: true },
  challenge: { isFromPool: false, isPrivate: false, hasReview: true },
  set: { isFromPool: false, isPrivate: true, hasReview: false },
  setDaily: { isFromPool: false, isPrivate: false, hasReview: false },
  roomPool: { isFromPool: true, isPrivate: true, hasReview: true },
  roomSet: { isFromPool: false, isPrivate: true, hasReview: false },
};

export const traitsOf = ({ kind }: WordSource): Traits => TRAITS[kind];

export const takesAnyGuess = (source: WordSource): boolean => "anyGuess" in source && source.anyGuess;
