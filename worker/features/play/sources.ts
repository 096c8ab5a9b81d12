import { phaseOf } from "../../common/days";
import { played } from "../../common/folding";
import { boardColumn, writeKey, type KeyColumns } from "../../common/leaderboard-key";
import { RULES } from "../../engine/games";
import { labelsOf, type Variant } from "../../engine/games/variant";
import type { Lexicon } from "../../engine/words/lexicon";
import { derivedId, type Keys } from "../../keys/keys";
import { seal, unseal } from "../../keys/sealed";
import type { Services } from "../../services/services";
import { challengeWord, openChallenge } from "../sets/challenge";
import { admit } from "../sets/joining";
import { noteAttempt } from "../sets/store";
import { gameFor, gapsIn, hintWithout } from "../sets/words";
import { dailyWords, drawWords, editionOf, type Dealer } from "./deal";
import { locate, wordCount } from "./lengths";
import { damagedGame, type GameRecord } from "./record";
import { allowedLengths, type StartRequest } from "./settings";

/** What a source settles about a new game. */
type Terms = Pick<GameRecord, "id" | "ranked" | "length"> & Partial<GameRecord>;

/** Where a game's words come from, and what follows from that. */
export type WordSource = {
  /** `id` is there to be used by a game that is not the player's one attempt at something. */
  terms(services: Services, player: string, request: StartRequest, id: string): Promise<Terms>;
  answers(dealer: Dealer, record: GameRecord): Promise<string[]>;
  /** How its word is written, where the lexicon cannot say, and any line for the end. */
  asChosen?(dealer: Dealer, record: GameRecord): Promise<{ spelling: string; line?: string }>;
  /** Where the game is filed. */
  place(record: GameRecord): KeyColumns;
  /** Nobody else has this word, so it cannot be looked up and may count on the ladder. */
  isOwn?: true;
  /** A person chose the word, so the pool may lack it. */
  isChosen?: true;
  /** A win is listed whatever the date. */
  isTimeless?: true;
  /** Only its maker sees how it went. It has no result, no deadline, no copy in KV and no review, and Oxford is not asked. */
  isPrivate?: true;
};

/** A player has one attempt at a daily or a challenge because its id is always the same, under every key. */
export async function attemptId(
  services: Services,
  player: string,
  variant: Variant,
  attempt: string,
): Promise<string> {
  const first = (await services.installation()).keyring.at(-1)!;
  return derivedId(first.gameId, `${player}:${labelsOf(variant).deal}:${attempt}`);
}

/** A chosen word keeps no capitals, and the dictionary knows which words have one. */
function spellingOf(lexicon: Lexicon, written: string): string {
  const known = lexicon.spell(played(lexicon.language, written));
  return known.toLowerCase() === written ? known : written;
}

const fromId: WordSource = {
  async terms(services, _, request, id) {
    const edition = (await services.lexicon(request.language)).current;
    const lengths = allowedLengths(edition, request);
    const { length } = locate(edition, lengths, parseInt(id.slice(0, 8), 16) % wordCount(edition, lengths));
    return { id, length, ranked: request.ranked };
  },
  answers: (dealer, record) => drawWords(dealer, record, Array.from({ length: RULES[record.game].answerCount })),
  place: (record) => ({ board: boardColumn("open", record), day: record.date }),
  isOwn: true,
};

const fromDay = (day: string): WordSource => ({
  async terms(services, player, request, id) {
    const ranked = phaseOf(day, services.now) === "live";
    const pool = await services.editionOn(day, request.language);
    const lexicon = await services.lexicon(request.language);
    const edition = editionOf(lexicon, pool);
    const { keyring, schedule } = await services.installation(day);
    const keys = keyring.find(({ firstDay }) => firstDay <= day)!;
    const terms = {
      ...pool,
      ranked,
      keyId: keys.id,
      id: ranked ? await attemptId(services, player, request, day) : id,
    };

    const chosen = schedule.find((entry) => entry.day === day && entry.board === boardColumn("daily", request));
    if (chosen) {
      const scheduled = await seal(keys, "schedule", JSON.stringify([chosen.word, chosen.line]), terms.id);
      return { ...terms, scheduled, length: played(lexicon.language, chosen.word).length };
    }
    // It refuses a pool that has no words for the game.
    allowedLengths(edition, request);
    return { ...terms, length: (await dailyWords(keys, edition, request, day, pool.origin))[0]!.length };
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
  place: (record) => ({ board: boardColumn(record.ranked ? "daily" : "archive", record), day }),
});

const unsealScheduled = async (keys: Keys, { scheduled }: GameRecord): Promise<[word: string, line: string]> =>
  JSON.parse(await unseal(keys, "schedule", scheduled!));

const fromSchedule = (day: string): WordSource => ({
  ...fromDay(day),
  answers: async ({ keys, lexicon }, record) => [played(lexicon.language, (await unsealScheduled(keys, record))[0])],
  async asChosen({ keys, lexicon }, record) {
    const [word, line] = await unsealScheduled(keys, record);
    return { spelling: spellingOf(lexicon, word), line };
  },
  isChosen: true,
});

const fromChallenge = (challenge: string): WordSource => ({
  async terms(services, player, { game }) {
    const { word, ...variant } = await openChallenge(services, challenge, [game]);
    const id = await attemptId(services, player, variant, challenge);
    const sender = await noteAttempt(await services.database(), challenge, player, id, services.now);
    return { ...variant, id, ranked: true, length: word.length, ...(sender?.maker === player && { byMaker: true }) };
  },
  async answers({ keys }, record) {
    const word = await challengeWord(keys, record, challenge);
    if (!word) throw damagedGame();
    return [word];
  },
  place: () => writeKey({ kind: "challenge", challenge }),
  isChosen: true,
  isTimeless: true,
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
      set: { id: set.id, code: set.code, index, sealed: await seal(services.newestKeys, "set", entry.word, attempt) },
      hint: hintWithout(lexicon, entry),
      anyGuess: set.anyGuess || undefined,
    };
  },
  answers: async ({ keys, lexicon }, { set }) => [played(lexicon.language, await unseal(keys, "set", set!.sealed))],
  asChosen: async ({ keys, lexicon }, { set }) => ({
    spelling: spellingOf(lexicon, await unseal(keys, "set", set!.sealed)),
  }),
  place: ({ set }) => ({ board: `set:${set!.id}`, day: `${set!.index}` }),
  isChosen: true,
  isPrivate: true,
};

/** The source that a request or a record names. */
export function sourceOf({
  day,
  challenge,
  set,
  scheduled,
}: {
  scheduled?: string;
  day?: string | null;
  challenge?: string | null;
  set?: unknown;
}): WordSource {
  if (set) return fromSet;
  if (challenge) return fromChallenge(challenge);
  if (day) return scheduled ? fromSchedule(day) : fromDay(day);
  return fromId;
}
