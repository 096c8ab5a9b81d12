import { RULES } from "../games";
import { labelsOf, type Variant } from "../games/variant";
import { dayAt, earliestOpenDay, phaseOf } from "../platform/days";
import { derivedId, type Keys } from "../platform/keys";
import type { Services } from "../platform/services";
import { withoutStorage } from "../platform/storage-error";
import { DEFAULT_LANGUAGE } from "../words/languages";
import { showAndSave } from "./move";
import { openGame } from "./open-game";
import { RECORD_VERSION, type GameRecord } from "./record";
import { findBegun, openRanked } from "./referee";
import type { StartRequest } from "./settings";
import { sourceOf } from "./sources";
import { viewOf, type Game } from "./view";

/** A player has one attempt at a daily or a challenge because its id is always the same. */
export const attemptId = (keys: Keys, player: string, variant: Variant, attempt: string): Promise<string> =>
  derivedId(keys.gameId, `${player}:${labelsOf(variant).deal}:${attempt}`);

async function newRecord(services: Services, player: string, request: StartRequest, id: string): Promise<GameRecord> {
  const { keys, now } = services;
  const { game, evil, strict, day = null, challenge = null, today } = request;
  const source = sourceOf(request);
  const language = (await source.language?.(keys, request)) ?? request.language ?? DEFAULT_LANGUAGE;
  const lexicon = await services.lexicon(language);
  const ranked = source.isRanked(request, now);
  const edition = day ? await services.editionOn(day, language) : lexicon.current;
  return {
    version: RECORD_VERSION,
    keyId: keys.id,
    edition: edition.id,
    strikes: lexicon.strikes,
    id: ranked && source.attempt ? await attemptId(keys, player, { game, evil, language }, source.attempt) : id,
    player,
    game,
    evil,
    ...(language !== DEFAULT_LANGUAGE && { language }),
    ranked,
    day,
    challenge,
    date: day ?? (today && phaseOf(today, now) === "live" ? today : dayAt(now)),
    length: await source.length(keys, edition, request, id),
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
  variant: Variant,
  day: string,
): Promise<GameRecord | undefined> {
  const finding = findBegun(services, { player, id: await attemptId(services.keys, player, variant, day) });
  return day < earliestOpenDay(services.now) ? finding.catch(withoutStorage) : finding;
}

/** `id` is for the game, unless it is the one attempt at a daily or a challenge. */
export async function startGame(services: Services, player: string, request: StartRequest, id: string): Promise<Game> {
  const fresh = await newRecord(services, player, request, id);
  const stored = fresh.ranked
    ? await openRanked(services, fresh)
    : fresh.day && (await begunDaily(services, player, fresh, fresh.day));
  const opened = await openGame(services, stored || fresh);
  // D1 has a ranked game, so opening the page spends none of KV's few writes.
  return opened.record.ranked ? viewOf(services, opened) : showAndSave(services, opened);
}
