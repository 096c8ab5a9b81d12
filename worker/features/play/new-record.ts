// Turns a request for a game into its first record.

import { dayAt, phaseOf } from "../../common/days";
import { played, playedAsChosen } from "../../common/folding";
import { boardColumn } from "../../common/leaderboard-key";
import { firstRow, sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import { ANSWERS_ONLY } from "../../engine/words/lexicon";
import { seal } from "../../keys/sealed";
import { sealWord } from "../../match/chosen-word";
import { dailyWords, editionOf } from "../../match/deal";
import { locate, wordCount } from "../../match/lengths";
import type { GameKey, GameRecord, SealedWord } from "../../match/record";
import { findScheduled } from "../../services/installation-store";
import type { Services } from "../../services/services";
import { knownLanguage, DEFAULT_LANGUAGE, LANGUAGES } from "../../words/languages";
import { noPuzzleOn, openPuzzle } from "../sets/calendar/puzzle";
import { openChallenge } from "../sets/challenge";
import { maskedHint } from "../sets/hints";
import { admit } from "../sets/joining";
import { statusOfAttempt } from "../sets/pupil-store";
import { findSender, type FoundWord, type SetHead } from "../sets/store";
import { gameFor, gapsIn, setClosed } from "../sets/words";
import { attemptId, setDailyId } from "./attempts";
import { allowedLengths, type StartRequest } from "./settings";

/** What a word source settles about a new game. */
type Terms = Pick<GameRecord, "source" | "id" | "ranked" | "length"> & Partial<GameRecord>;

/** `id` is there to be used by a game that is not the player's one attempt at something. */
export type Opening = GameKey & { request: StartRequest };

const dateOf = ({ day, today }: StartRequest, now: number): string =>
  day ?? (today && phaseOf(today, now) === "live" ? today : dayAt(now));

/** Until a day's ladder game is begun, every game that could become it has one length, so starting again gains nothing. */
async function ladderDraw(services: Services, { player, request }: Opening): Promise<string | undefined> {
  if (!request.ranked || request.evil) return undefined;
  const date = dateOf(request, services.now);
  const isBegun = await firstRow(
    await services.database(),
    sql`SELECT 1 FROM ladder_days WHERE player = ${player} AND board = ${boardColumn("ladder", request)} AND day = ${date}`,
  );
  return isBegun ? undefined : attemptId(services, player, request, `length:${date}`);
}

async function ownTerms(services: Services, opening: Opening): Promise<Terms> {
  const { request, id } = opening;
  const edition = (await services.lexicon(request.language, ANSWERS_ONLY)).current;
  const lengths = allowedLengths(edition, request);
  const draw = (lengths.length > 1 && (await ladderDraw(services, opening))) || id;
  const { length } = locate(edition, lengths, parseInt(draw.slice(0, 8), 16) % wordCount(edition, lengths));
  return { source: { kind: "own" }, id, length, ranked: request.ranked };
}

async function dailyTerms(services: Services, { player, request, ...opening }: Opening, day: string): Promise<Terms> {
  const ranked = phaseOf(day, services.now) === "live";
  const id = ranked ? await attemptId(services, player, request, day) : opening.id;
  const { edition, origin } = await services.editionOn(day, request.language);
  const lexicon = await services.lexicon(request.language, ANSWERS_ONLY);
  const { keyring, schedule } = await services.installation(day);
  const keys = keyring.find(({ firstDay }) => firstDay <= day)!;
  const terms = { id, ranked, edition, keyId: keys.id };

  const chosen = await findScheduled(await services.database(), schedule, {
    board: boardColumn("daily", request),
    day,
  });
  if (chosen) {
    const sealed = await seal(keys, "schedule", JSON.stringify([chosen.word, chosen.line]), id);
    const { length } = played(lexicon.language, chosen.word);
    return { ...terms, source: { kind: "scheduled", day, origin, sealed }, length };
  }
  const pool = editionOf(lexicon, terms);
  // It refuses a pool that has no words for the game.
  allowedLengths(pool, request);
  const [word] = await dailyWords(keys, pool, request, day, origin);
  return { ...terms, source: { kind: "daily", day, origin }, length: word!.length };
}

async function challengeTerms(services: Services, { player, request }: Opening, challenge: string): Promise<Terms> {
  const { word, ...variant } = await openChallenge(services, challenge, [request.game]);
  const id = await attemptId(services, player, variant, challenge);
  const sender = await findSender(await services.database(), challenge);
  const source = { kind: "challenge", challenge, byMaker: sender?.maker === player } as const;
  return { ...variant, source, id, ranked: true, length: word.length };
}

type ChosenTerms = Pick<GameRecord, "game" | "language" | "writtenIn" | "limit" | "strict" | "length" | "gaps"> & {
  word: SealedWord;
};

type SetRules = Pick<SetHead, "game" | "language" | "anyGuess">;

function boardFor({ game, language: written }: SetRules, word: string): Omit<ChosenTerms, "word" | "limit" | "strict"> {
  const { freeText } = RULES[game];
  if (freeText) return { game, language: DEFAULT_LANGUAGE, writtenIn: written, length: freeText.lengthOf(word) };
  const language = knownLanguage(written);
  const answer = playedAsChosen(LANGUAGES[language], word);
  return { game: gameFor(game, answer), language, length: answer.length, gaps: gapsIn(answer) };
}

/** What one of a set's words settles. It seals alike only within one `context`. */
export async function chosenTerms(
  services: Services,
  set: SetRules,
  entry: FoundWord,
  context: string,
): Promise<ChosenTerms> {
  const chosen = { word: entry.word, spelling: entry.isAsWritten ? entry.spelling : undefined, line: entry.line };
  const sealed = await sealWord(services.newestKeys, chosen, context, Boolean(RULES[set.game].freeText));
  const board = boardFor(set, entry.word);
  return {
    ...board,
    word: { sealed, hint: maskedHint(entry), anyGuess: set.anyGuess },
    limit: RULES[board.game].defaultLimit,
    strict: "off",
  };
}

async function setTerms(services: Services, { player, request, id }: Opening, code: string): Promise<Terms> {
  const { set, entry, index, attempt } = await admit(services, player, { ...request, set: code });
  const { word, ...terms } = await chosenTerms(services, set, entry, attempt);
  const source = { kind: "set", id: set.id, code: set.code, index, ...word } as const;
  return { ...terms, source, id: request.practice ? id : attempt, ranked: !request.practice };
}

async function setDailyTerms(services: Services, opening: Opening, code: string, day: string): Promise<Terms> {
  const { player, request } = opening;
  const { entry, ...set } = await openPuzzle(services, code, day);
  if (!entry) throw noPuzzleOn(day, set.firstDay);
  const attempt = await setDailyId(services, player, set.id, day);
  if (
    set.closed &&
    (request.archive === "again" || !(await statusOfAttempt(await services.database(), player, attempt)))
  )
    throw setClosed();
  const { word, ...terms } = await chosenTerms(services, set, { ...entry, isAsWritten: true }, attempt);
  const place = { id: set.id, code: set.code, index: entry.index, day };
  const ranked = phaseOf(day, services.now) === "live";
  return {
    ...terms,
    source: { kind: "setDaily", ...place, ...word, byMaker: set.maker === player },
    id: ranked ? attempt : opening.id,
    ranked,
    strict: RULES[terms.game].strict ? request.strict : "off",
  };
}

function termsOf(services: Services, opening: Opening): Promise<Terms> {
  const { set, challenge, day } = opening.request;
  if (set) return day ? setDailyTerms(services, opening, set, day) : setTerms(services, opening, set);
  if (challenge) return challengeTerms(services, opening, challenge);
  return day ? dailyTerms(services, opening, day) : ownTerms(services, opening);
}

export async function recordFrom(
  services: Services,
  { player, request }: Opening,
  settled: Terms,
): Promise<GameRecord> {
  const { game, evil, strict, limit = RULES[game].defaultLimit } = request;
  const { language = request.language ?? DEFAULT_LANGUAGE, ...terms } = settled;
  const lexicon = await services.lexicon(language, ANSWERS_ONLY);
  return {
    keyId: services.newestKeys.id,
    edition: lexicon.current.id,
    strikes: lexicon.strikes,
    player,
    game,
    evil,
    ...(language !== DEFAULT_LANGUAGE && { language }),
    date: dateOf(request, services.now),
    limit,
    strict,
    turns: [],
    resigned: false,
    ...terms,
  };
}

export const newRecord = async (services: Services, opening: Opening): Promise<GameRecord> =>
  recordFrom(services, opening, await termsOf(services, opening));
