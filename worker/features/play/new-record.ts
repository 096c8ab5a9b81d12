// Turns a request for a game into its first record.

import { dayAt, phaseOf } from "../../common/days";
import { played } from "../../common/folding";
import { boardColumn } from "../../common/leaderboard-key";
import { firstRow, sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import { ANSWERS_ONLY } from "../../engine/words/lexicon";
import { seal } from "../../keys/sealed";
import { dailyWords, editionOf } from "../../match/deal";
import { locate, wordCount } from "../../match/lengths";
import type { GameRecord } from "../../match/record";
import { findScheduled } from "../../services/installation-store";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import { openChallenge } from "../sets/challenge";
import { findSender } from "../sets/store";
import { attemptId } from "./attempts";
import type { Opening, Terms } from "./opening";
import { setDailyTerms, setTerms } from "./set-terms";
import { allowedLengths, type StartRequest } from "./settings";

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
