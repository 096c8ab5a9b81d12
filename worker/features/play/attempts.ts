// A player has one attempt at a daily or a challenge because its id is always the same, under every key.
import { labelsOf, type Variant } from "../../engine/games/variant";
import { derivedId } from "../../keys/keys";
import type { Services } from "../../services/services";

async function idUnderFirstKey(services: Services, label: string): Promise<string> {
  return derivedId((await services.installation()).keyring.at(-1)!.gameId, label);
}

export const attemptId = (services: Services, player: string, variant: Variant, attempt: string): Promise<string> =>
  idUnderFirstKey(services, `${player}:${labelsOf(variant).deal}:${attempt}`);

export const setDailyId = (services: Services, player: string, set: string, day: string): Promise<string> =>
  idUnderFirstKey(services, `${player}:setDaily:${set}:${day}`);
