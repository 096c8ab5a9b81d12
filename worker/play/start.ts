import { RULES } from "../games";
import { withoutStorage } from "../platform/storage-error";
import type { Edition } from "../words/lexicon";
import { challengeWord } from "../challenges/challenge";
import { dayAt, earliestOpenDay, phaseOf } from "../platform/days";
import { dailyWord } from "./deal";
import { derivedId, type Keys } from "../platform/keys";
import { locate, wordCount } from "./lengths";
import { publish } from "./move";
import { RECORD_VERSION, type GameRecord, type Mode } from "./record";
import { findBegun, openRanked } from "./referee";
import type { Services } from "../platform/services";
import { allowedLengths, type StartRequest } from "./settings";
import { layTable } from "./open-game";
import { viewOf, type Game } from "./view";

/** A player has one attempt at a daily or a challenge because its id is always the same. */
export const attemptId = (keys: Keys, player: string, { game, evil }: Mode, dayOrChallenge: string): Promise<string> =>
  derivedId(keys.gameId, `${player}:${game}:${evil}:${dayOrChallenge}`);

export const isRanked = ({ day, challenge, ranked }: StartRequest, now: number): boolean =>
  day ? phaseOf(day, now) === "live" : challenge !== undefined || ranked;

async function chooseLength({ keys }: Services, edition: Edition, request: StartRequest, id: string): Promise<number> {
  if (request.challenge !== undefined) return (await challengeWord(keys, request.game, request.challenge)).length;
  const lengths = allowedLengths(edition, request);
  if (request.day) return (await dailyWord(keys, edition, request, request.day)).length;
  return locate(edition, lengths, parseInt(id.slice(0, 8), 16) % wordCount(edition, lengths)).length;
}

async function newRecord(services: Services, player: string, request: StartRequest, id: string): Promise<GameRecord> {
  const { keys, lexicon, now } = services;
  const { game, evil, strict, day = null, challenge = null, today } = request;
  const ranked = isRanked(request, now);
  const edition = day ? await services.editionOn(day) : lexicon.current;
  const attempt = ranked && (day ?? challenge);
  return {
    version: RECORD_VERSION,
    keyId: keys.id,
    edition: edition.id,
    strikes: lexicon.strikes,
    id: attempt ? await attemptId(keys, player, request, attempt) : id,
    player,
    game,
    evil,
    ranked,
    day,
    challenge,
    date: day ?? (today && phaseOf(today, now) === "live" ? today : dayAt(now)),
    length: await chooseLength(services, edition, request, id),
    limit: request.limit ?? RULES[game].defaultLimit,
    strict,
    turns: [],
    resigned: false,
  };
}

/** A past daily that the player began in time. While D1 is down, only a day that can no longer be won opens unchecked. */
async function begunDaily(
  services: Services,
  player: string,
  mode: Mode,
  day: string,
): Promise<GameRecord | undefined> {
  const id = await attemptId(services.keys, player, mode, day);
  const finding = findBegun(services, { player, id });
  return day < earliestOpenDay(services.now) ? finding.catch(withoutStorage) : finding;
}

/** `id` is for the game, unless it is the one attempt at a daily or a challenge. */
export async function startGame(services: Services, player: string, request: StartRequest, id: string): Promise<Game> {
  const fresh = await newRecord(services, player, request, id);
  const stored = fresh.ranked
    ? await openRanked(services, fresh)
    : fresh.day && (await begunDaily(services, player, fresh, fresh.day));
  const table = await layTable(services, stored || fresh);
  // D1 has a ranked game, so opening the page spends none of KV's few writes.
  return table.record.ranked ? viewOf(services, table) : publish(services, table);
}
