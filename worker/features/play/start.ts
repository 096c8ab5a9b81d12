import { dayAt, earliestOpenDay, phaseOf } from "../../common/days";
import { withoutStorage } from "../../db/faults";
import { RULES } from "../../engine/games";
import type { Variant } from "../../engine/games/variant";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import { findLeft } from "./archive";
import { showAndSave } from "./move";
import { openGame } from "./open-game";
import { RECORD_VERSION, statusOfGame, type GameRecord } from "./record";
import { findBegun, openRanked } from "./referee";
import type { StartRequest } from "./settings";
import { attemptId, sourceOf } from "./sources";
import { viewOf, type Game } from "./view";

export async function newRecord(
  services: Services,
  player: string,
  request: StartRequest,
  id: string,
): Promise<GameRecord> {
  const { newestKeys, now } = services;
  const { game, evil, strict, day = null, challenge = null, today } = request;
  const { language = request.language ?? DEFAULT_LANGUAGE, ...terms } = await sourceOf(request).terms(
    services,
    player,
    request,
    id,
  );
  const lexicon = await services.lexicon(language);
  const usual: GameRecord = {
    version: RECORD_VERSION,
    keyId: newestKeys.id,
    edition: lexicon.current.id,
    strikes: lexicon.strikes,
    id,
    player,
    game,
    evil,
    ...(language !== DEFAULT_LANGUAGE && { language }),
    ranked: false,
    day,
    challenge,
    date: day ?? (today && phaseOf(today, now) === "live" ? today : dayAt(now)),
    length: terms.length,
    limit: request.limit ?? RULES[game].defaultLimit,
    strict,
    turns: [],
    resigned: false,
  };
  return { ...usual, ...terms };
}

/** A past daily that the player began in time. While D1 is down, only a day that can no longer be won opens unchecked. */
async function begunDaily(
  services: Services,
  player: string,
  variant: Variant,
  day: string,
): Promise<GameRecord | undefined> {
  const finding = findBegun(services, { player, id: await attemptId(services, player, variant, day) });
  return day < earliestOpenDay(services.now) ? finding.catch(withoutStorage) : finding;
}

/** Less is better. */
const standingOf = (record: GameRecord): number =>
  ({ playing: -1, won: RULES[record.game].spent(record), lost: record.limit + 1 })[statusOfGame(record)];

/** The game that a request for a past day opens in place of a new one, if any. */
async function earlierGame(
  services: Services,
  fresh: GameRecord,
  wanted: StartRequest["archive"],
): Promise<GameRecord | undefined> {
  const daily = await begunDaily(services, fresh.player, fresh, fresh.day!);
  // A daily that can still be won must be finished first.
  if (!wanted || (daily && statusOfGame(daily) === "playing")) return daily;
  if (wanted === "again") return undefined;
  const left = await findLeft(services, fresh).catch(withoutStorage);
  return daily && left ? (standingOf(left) < standingOf(daily) ? left : daily) : (daily ?? left);
}

/** `id` is for the game, unless it is the one attempt at a daily or a challenge. */
export async function startGame(services: Services, player: string, request: StartRequest, id: string): Promise<Game> {
  const fresh = await newRecord(services, player, request, id);
  const stored = fresh.ranked
    ? await openRanked(services, fresh)
    : fresh.day && (await earlierGame(services, fresh, request.archive));
  // A set's maker may have corrected the hint since the game began.
  const opened = await openGame(services, { ...(stored || fresh), hint: fresh.hint });
  // Opening a game that D1 has spends none of KV's few writes.
  return stored ? viewOf(opened) : showAndSave(services, opened);
}
