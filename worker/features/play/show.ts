// The I/O on either side of the pure code in match/: a record's keys and words, and what a view needs looked up.

import { withoutStorage } from "../../db/faults";
import { answersOf, openGame, type OpenGame } from "../../match/open-game";
import { statusOfGame, type GameRecord } from "../../match/record";
import { traitsOf } from "../../match/sources";
import { viewOf, type Game, type LookedUp } from "../../match/view";
import type { Ruling } from "../../referees/referee";
import type { Oxford } from "../../services/oxford";
import type { Services } from "../../services/services";
import { hasRudeWord } from "../players/names";
import { currentHint } from "../sets/joining";

export const openRecord = async (services: Services, record: GameRecord): Promise<OpenGame> =>
  openGame(
    {
      keys: await services.keysOf(record),
      lexicon: await services.lexicon(record.language, record.length),
      isRude: hasRudeWord,
    },
    record,
  );

export const oxfordFor = (services: Services, { source, language }: GameRecord): Oxford | undefined =>
  traitsOf(source).isPrivate ? undefined : services.oxford(language);

/** A set's maker may have corrected the hint since the game began. */
export const latestHint = async (services: Services, { source }: GameRecord): Promise<string | undefined> =>
  "index" in source ? currentHint(services, source.id, source.index).catch(withoutStorage) : undefined;

async function lookUp(services: Services, game: OpenGame): Promise<LookedUp | undefined> {
  const oxford = statusOfGame(game.record) !== "playing" && oxfordFor(services, game.record);
  if (!oxford) return undefined;
  return new Map(await Promise.all(answersOf(game).map(async (word) => [word, await oxford.define(word)] as const)));
}

export async function show(
  services: Services,
  game: OpenGame,
  { hint, isUnsaved, isWithheld }: Omit<Ruling, "record"> & { hint?: string },
): Promise<Game> {
  const { source } = game.record;
  const record = "hint" in source && hint !== undefined ? { ...game.record, source: { ...source, hint } } : game.record;
  return {
    ...(await viewOf({ ...game, record }, { lookedUp: await lookUp(services, game), isWithheld })),
    unsaved: isUnsaved,
  };
}
