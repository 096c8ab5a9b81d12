import { openChallenge } from "../sets/challenge";
import { RULES } from "../games";
import { labelsOf } from "../games/variant";
import { challengePlace } from "../leaderboards/leaderboard";
import type { Place } from "../leaderboards/store";
import { phaseOf } from "../platform/days";
import type { Keys } from "../platform/keys";
import type { LanguageCode } from "../words/languages";
import type { Edition } from "../words/lexicon";
import { dailyWords, drawWords, editionOf, type Dealer } from "./deal";
import { locate, wordCount } from "./lengths";
import type { GameRecord } from "./record";
import { allowedLengths, type StartRequest } from "./settings";

/** Where a game's words come from, and what follows from that. */
export type WordSource = {
  /** What a player has one ranked attempt at. Without it, every start is a new game. */
  attempt?: string;
  /** A person chose the word, so the pool may lack it. */
  isChosen?: true;
  /** The language, where the source settles it. */
  language?(keys: Keys, request: StartRequest): Promise<LanguageCode | undefined>;
  isRanked(request: StartRequest, now: number): boolean;
  length(keys: Keys, edition: Edition, request: StartRequest, id: string): Promise<number>;
  answers(dealer: Dealer, record: GameRecord): Promise<string[]>;
  /** Where the result is filed. */
  place(record: GameRecord): Place;
};

const ownId: WordSource = {
  isRanked: (request) => request.ranked,
  async length(_, edition, request, id) {
    const lengths = allowedLengths(edition, request);
    return locate(edition, lengths, parseInt(id.slice(0, 8), 16) % wordCount(edition, lengths)).length;
  },
  answers: (dealer, record) => drawWords(dealer, record, Array.from({ length: RULES[record.game].answerCount })),
  place: (record) => ({ board: labelsOf(record).leaderboard("open"), day: record.date }),
};

const daily = (day: string): WordSource => ({
  attempt: day,
  isRanked: (_, now) => phaseOf(day, now) === "live",
  async length(keys, edition, request) {
    // It refuses a pool that has no words for the game.
    allowedLengths(edition, request);
    return (await dailyWords(keys, edition, request, day))[0]!.length;
  },
  async answers(dealer, record) {
    const words = await dailyWords(dealer.keys, editionOf(dealer.lexicon, record), record, day);
    const struck = dealer.lexicon.struckBy(day, record.strikes);
    return drawWords(
      dealer,
      record,
      words.map((word) => (struck.includes(word) ? undefined : word)),
    );
  },
  place: (record) => ({ board: labelsOf(record).leaderboard(record.ranked ? "daily" : "archive"), day }),
});

const challenged = (challenge: string): WordSource => ({
  attempt: challenge,
  isChosen: true,
  language: async (keys, { game }) => (await openChallenge(keys, challenge, [game])).language,
  isRanked: () => true,
  length: async (keys, _, { game }) => (await openChallenge(keys, challenge, [game])).word.length,
  answers: async ({ keys }, { game }) => [(await openChallenge(keys, challenge, [game])).word],
  place: () => challengePlace(challenge),
});

/** The source that a request or a record names. */
export function sourceOf({ day, challenge }: { day?: string | null; challenge?: string | null }): WordSource {
  if (challenge) return challenged(challenge);
  return day ? daily(day) : ownId;
}
