import { RULES } from "../games";
import { labelsOf, type Variant } from "../games/variant";
import { phaseOf } from "../platform/days";
import { derivedId, type Keys } from "../platform/keys";
import type { Services } from "../platform/services";
import { challengePlace, type Place } from "../results/store";
import { openChallenge } from "../sets/challenge";
import { admit } from "../sets/joining";
import { sealWord, unsealWord } from "../sets/sealed";
import { noteAttempt } from "../sets/store";
import { gameFor, gapsIn, hintWithout } from "../sets/words";
import { played } from "../words/language";
import { dailyWords, drawWords, editionOf, type Dealer } from "./deal";
import { locate, wordCount } from "./lengths";
import type { GameRecord } from "./record";
import { allowedLengths, type StartRequest } from "./settings";

/** What a source settles about a new game. */
type Terms = Pick<GameRecord, "id" | "ranked" | "length"> & Partial<GameRecord>;

/** Where a game's words come from, and what follows from that. */
export type WordSource = {
  /** `id` is there to be used by a game that is not the player's one attempt at something. */
  terms(services: Services, player: string, request: StartRequest, id: string): Promise<Terms>;
  answers(dealer: Dealer, record: GameRecord): Promise<string[]>;
  /** How its word is written, where the lexicon cannot say. */
  spelling?(dealer: Dealer, record: GameRecord): Promise<string>;
  /** Where the game is filed. */
  place(record: GameRecord): Place;
  /** Nobody else has this word, so it cannot be looked up and may count on the ladder. */
  isOwn?: true;
  /** A person chose the word, so the pool may lack it, and a win counts on any day. */
  isChosen?: true;
  /** Only its maker sees how it went. It has no result, no deadline, no copy in KV and no review, and Oxford is not asked. */
  isPrivate?: true;
};

/** A player has one attempt at a daily or a challenge because its id is always the same. */
export const attemptId = (keys: Keys, player: string, variant: Variant, attempt: string): Promise<string> =>
  derivedId(keys.gameId, `${player}:${labelsOf(variant).deal}:${attempt}`);

const fromId: WordSource = {
  async terms(services, _, request, id) {
    const edition = (await services.lexicon(request.language)).current;
    const lengths = allowedLengths(edition, request);
    const { length } = locate(edition, lengths, parseInt(id.slice(0, 8), 16) % wordCount(edition, lengths));
    return { id, length, ranked: request.ranked };
  },
  answers: (dealer, record) => drawWords(dealer, record, Array.from({ length: RULES[record.game].answerCount })),
  place: (record) => ({ board: labelsOf(record).leaderboard("open"), day: record.date }),
  isOwn: true,
};

const fromDay = (day: string): WordSource => ({
  async terms(services, player, request, id) {
    const ranked = phaseOf(day, services.now) === "live";
    const pool = await services.editionOn(day, request.language);
    const edition = editionOf(await services.lexicon(request.language), pool);
    // It refuses a pool that has no words for the game.
    allowedLengths(edition, request);
    const [word] = await dailyWords(services.keys, edition, request, day, pool.origin);
    return {
      ...pool,
      ranked,
      length: word!.length,
      id: ranked ? await attemptId(services.keys, player, request, day) : id,
    };
  },
  async answers(dealer, record) {
    const words = await dailyWords(dealer.keys, editionOf(dealer.lexicon, record), record, day, record.origin);
    const struck = dealer.lexicon.struckBy(day, record.strikes);
    return drawWords(
      dealer,
      record,
      words.map((word) => (struck.includes(word) ? undefined : word)),
    );
  },
  place: (record) => ({ board: labelsOf(record).leaderboard(record.ranked ? "daily" : "archive"), day }),
});

const fromChallenge = (challenge: string): WordSource => ({
  async terms({ keys, database, now }, player, { game }) {
    const { word, ...variant } = await openChallenge(keys, challenge, [game]);
    const id = await attemptId(keys, player, variant, challenge);
    const sender = await noteAttempt(await database(), challenge, player, id, now);
    return { ...variant, id, ranked: true, length: word.length, ...(sender?.maker === player && { byMaker: true }) };
  },
  answers: async ({ keys }, { game }) => [(await openChallenge(keys, challenge, [game])).word],
  place: () => challengePlace(challenge),
  isChosen: true,
});

const fromSet: WordSource = {
  async terms(services, player, request, id) {
    const { set, index, attempt } = await admit(services, player, { ...request, set: request.set! });
    const [entry, lexicon] = [set.words[index]!, await services.lexicon(set.language)];
    const answer = played(lexicon.language, entry.word);
    const game = gameFor(set.game, answer);
    return {
      id: request.practice ? id : attempt,
      ranked: !request.practice,
      game,
      language: set.language,
      limit: RULES[game].defaultLimit,
      strict: "off",
      length: answer.length,
      gaps: gapsIn(answer),
      set: { id: set.id, code: set.code, index, sealed: await sealWord(services.keys, entry.word) },
      hint: hintWithout(lexicon, entry),
      anyGuess: set.anyGuess || undefined,
    };
  },
  answers: async ({ keys, lexicon }, { set }) => [played(lexicon.language, await unsealWord(keys, set!.sealed))],
  async spelling({ keys, lexicon }, { set }) {
    const written = await unsealWord(keys, set!.sealed);
    // A set keeps no capitals, and the dictionary knows which words have one.
    const known = lexicon.spell(played(lexicon.language, written));
    return known.toLowerCase() === written ? known : written;
  },
  place: ({ set }) => ({ board: `set:${set!.id}`, day: `${set!.index}` }),
  isChosen: true,
  isPrivate: true,
};

/** The source that a request or a record names. */
export function sourceOf({
  day,
  challenge,
  set,
}: {
  day?: string | null;
  challenge?: string | null;
  set?: unknown;
}): WordSource {
  if (set) return fromSet;
  if (challenge) return fromChallenge(challenge);
  return day ? fromDay(day) : fromId;
}
