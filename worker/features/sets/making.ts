import { Failure } from "../../common/failure";
// What a set's maker does.
import { LONGEST_TITLE, MOST_SETS } from "../../common/limits";
import { msg } from "../../common/message";
import type { GameName } from "../../engine/games";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../words/languages";
import { isRetired, playerDeleted } from "../players/player";
import { codesFor } from "./codes";
import * as store from "./store";
import { hintFault, requireWords } from "./vetting";
import { closedByOperator, noSuchWord, requireChosenWords, tidyText } from "./words";

export type SetRequest = {
  title: string;
  game: GameName;
  language?: LanguageCode;
  anyGuess?: boolean;
  words: { word: string; hint?: string }[];
};

/** As its maker sees it. A challenge's `code` is its token. */
export type OwnSet = store.WordSet;

export async function createSet(
  services: Services,
  maker: string,
  request: SetRequest,
  id: string,
): Promise<{ id: string; code: string }> {
  const { game, language = DEFAULT_LANGUAGE, anyGuess = true } = request;
  requireChosenWords(game);
  const title = tidyText(request.title);
  if (title === "" || [...title].length > LONGEST_TITLE)
    throw new Failure("bad_name", msg("Give the set a title of 1 to {most} characters.", { most: LONGEST_TITLE }));
  const words = requireWords(await services.lexicon(language), request.words);
  const set = { id, maker, isChallenge: false, title, game, language, anyGuess, words };
  const made = await store.insertSet(await services.database(), set, codesFor(id), services.now);
  if (made) return { id, code: made.code };
  if (await isRetired(services, maker)) throw playerDeleted();
  throw new Failure(
    "too_many_sets",
    msg("You have {most} sets, which is the most allowed. Delete one first.", { most: MOST_SETS }),
  );
}

export async function listSets(services: Services, maker = ""): Promise<(OwnSet & { players: number })[]> {
  return store.setsOf(await services.database(), maker);
}

export async function requireOwnSet(services: Services, id: string, maker = ""): Promise<OwnSet> {
  const set = await store.findOwnSet(await services.database(), id, maker);
  if (set) return set;
  throw new Failure(
    "not_found",
    msg("This set has been deleted, or was made by another player. Only its maker sees this page."),
  );
}

export async function changeSet(
  services: Services,
  set: OwnSet,
  { closed, index, hint: typed }: { closed?: boolean; index?: number; hint?: string },
): Promise<void> {
  if (set.isChallenge) throw new Failure("bad_request", msg("A challenge cannot be changed."));
  if (set.closedByOperator && closed === false) throw closedByOperator();
  const hint = typed === undefined ? undefined : tidyText(typed);
  if (hint !== undefined && !set.words[index ?? -1]) throw noSuchWord(set);
  const fault = hintFault(hint ?? "");
  if (fault) throw new Failure("bad_list", fault);
  await store.updateSet(await services.database(), set.id, { closed, ...(hint !== undefined && { index, hint }) });
}
