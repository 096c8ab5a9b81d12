// What each kind of word source deals.

import { played } from "../common/folding";
import { RULES } from "../engine/games";
import type { Lexicon } from "../engine/words/lexicon";
import { unseal } from "../keys/sealed";
import { challengeWord } from "./challenge-token";
import { dailyWords, drawWords, editionOf, type Dealer } from "./deal";
import type { GameRecord, WordSource } from "./record";
import { damagedGame } from "./stored-record";

/** A classic game's words. A person who chose one gave its `spelling`, and perhaps a `line` for the end. */
export type Dealt = { answers: string[]; spelling?: string; line?: string };

/** A chosen word keeps no capitals, and the dictionary knows which words have one. */
function asChosen(lexicon: Lexicon, written: string): Dealt {
  const answer = played(lexicon.language, written);
  const known = lexicon.spell(answer);
  return { answers: [answer], spelling: known.toLowerCase() === written ? known : written };
}

export async function dealWords(dealer: Dealer, record: GameRecord): Promise<Dealt> {
  const [{ keys, lexicon }, { source }] = [dealer, record];
  switch (source.kind) {
    case "own":
      return { answers: await drawWords(dealer, record, Array.from({ length: RULES[record.game].answerCount })) };
    case "daily": {
      const words = await dailyWords(keys, editionOf(lexicon, record), record, source.day, source.origin);
      const struck = lexicon.struckBy(source.day, record.strikes);
      const kept = words.map((word) => (struck.includes(word) ? undefined : word));
      return { answers: await drawWords(dealer, record, kept) };
    }
    case "scheduled": {
      const [word, line]: [string, string] = JSON.parse(await unseal(keys, "schedule", source.sealed));
      return { ...asChosen(lexicon, word), line };
    }
    case "challenge": {
      const word = await challengeWord(keys, record, source.challenge);
      if (!word) throw damagedGame();
      return { answers: [word] };
    }
    case "set":
      return asChosen(lexicon, await unseal(keys, "set", source.sealed));
  }
}

/** Whether the word came from the pool. Otherwise a person chose it, and the pool may lack it. */
export const isFromPool = ({ kind }: WordSource): boolean => kind === "own" || kind === "daily";

/** Only a set's maker sees how its games went. They have no result, deadline, review or copy in KV, and Oxford is not asked. */
export const isPrivate = ({ kind }: WordSource): boolean => kind === "set";

export const takesAnyGuess = (source: WordSource): boolean => source.kind === "set" && source.anyGuess;
