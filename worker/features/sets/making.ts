// What a set's maker does.
import { codesFor } from "../../common/codes";
import { Failure } from "../../common/failure";
import { MOST_SETS } from "../../common/limits";
import { msg } from "../../common/message";
import type { GameName } from "../../engine/games";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, type SetLanguage } from "../../words/languages";
import { isRetired, playerDeleted } from "../players/player";
import { checkFirstDay, onDaysFrom } from "./calendar/days";
import { maskOf } from "./hints";
import * as store from "./store";
import { hintFault, requireTitle, requireWords, vettingFor } from "./vetting";
import { withWords, type FiledWord } from "./word-store";
import { closedByOperator, noSuchWord, requireChosenWords, tidyText } from "./words";
import type { SetWord, TypedWord } from "./written";

export type SetRequest = {
  title: string;
  game: GameName;
  language?: SetLanguage;
  anyGuess?: boolean;
  firstDay?: string;
  accent?: string;
  words: TypedWord[];
};

/** What one request affords: lines of the list, and words where it has them. */
const PAGE = { sets: 25, words: 400 };

/** As its maker sees it. */
export type OwnSet = store.SetHead & { words: (FiledWord & { maskedHint?: string })[] };

export type SetsPage<Entry> = { sets: Entry[]; next: string | null };

const withoutLine = ({ word, spelling, hint }: SetWord): SetWord => ({ word, spelling, hint });

export async function createSet(
  services: Services,
  maker: string,
  request: SetRequest,
  id: string,
): Promise<{ id: string; code: string }> {
  const { game, language = DEFAULT_LANGUAGE, anyGuess = true, firstDay, accent } = request;
  requireChosenWords(game);
  const title = requireTitle(request.title);
  if (firstDay) checkFirstDay(request, firstDay, services.now);
  const vetted = requireWords(await vettingFor(services, request), request.words);
  const words = firstDay ? onDaysFrom({ game, language }, vetted, firstDay) : vetted.map(withoutLine);
  const set = { id, maker, isChallenge: false, title, game, language, anyGuess, firstDay, accent, words };
  const made = await store.insertSet(await services.database(), set, codesFor("set", id), services.now);
  if (made) return { id, code: made.code };
  if (await isRetired(services, maker)) throw playerDeleted();
  throw new Failure(
    "too_many_sets",
    msg("You have {most} sets and dailies, which is the most allowed. Delete one first.", { most: MOST_SETS }),
  );
}

/** "MADE_AT.ID", for the sets that are older than that one. */
export const SETS_CURSOR = /^\d{1,15}\.\w{1,32}$/;

const pageOf = <Entry extends store.SetHead>(sets: Entry[], more: boolean): SetsPage<Entry> => ({
  sets,
  next: more ? `${sets.at(-1)!.madeAt}.${sets.at(-1)!.id}` : null,
});

/** A page of a maker's list. */
export async function summariseSets(
  services: Services,
  maker: string,
  cursor = "",
): Promise<SetsPage<store.SetSummary>> {
  const [madeAt, id] = cursor.split(".");
  const before = id ? { madeAt: Number(madeAt), id } : undefined;
  const sets = await store.setsOf(await services.database(), maker, before, PAGE.sets);
  return pageOf(sets, sets.length === PAGE.sets);
}

/** A page of it with the words. */
export async function listSets(
  services: Services,
  maker: string,
  cursor = "",
): Promise<SetsPage<store.SetSummary & store.WordSet>> {
  const { sets, next } = await summariseSets(services, maker, cursor);
  let words = 0;
  const afforded = sets.filter(({ size }, place) => (words += size) <= PAGE.words || place === 0);
  return pageOf(await withWords(await services.database(), afforded), next !== null || afforded.length < sets.length);
}

/** All of it with the words, whatever that costs. */
export async function allSets(services: Services, maker: string): Promise<(store.SetSummary & store.WordSet)[]> {
  const db = await services.database();
  return withWords(db, await store.setsOf(db, maker));
}

export async function loadWords(services: Services, head: store.SetHead): Promise<OwnSet> {
  const { words } = (await withWords(await services.database(), [head]))[0]!;
  return { ...head, words: words.map((entry) => ({ ...entry, ...maskOf(entry) })) };
}

export async function requireOwnSet(services: Services, id: string, maker = ""): Promise<store.SetHead> {
  const set = await store.findOwnSet(await services.database(), id, maker);
  if (set) return set;
  throw new Failure(
    "not_found",
    msg("This has been deleted, or was made by another player. Only its maker sees this page."),
  );
}

export async function changeSet(
  services: Services,
  set: store.SetHead,
  { closed, index = -1, hint: typed }: { closed?: boolean; index?: number; hint?: string },
): Promise<void> {
  if (set.isChallenge) throw new Failure("bad_request", msg("A challenge cannot be changed."));
  if (set.closedByOperator && closed === false) throw closedByOperator(set);
  const hint = typed === undefined ? undefined : tidyText(typed);
  if (hint !== undefined && (index < 0 || index >= set.size)) throw noSuchWord(set);
  const fault = hintFault(hint ?? "");
  if (fault) throw new Failure("bad_list", fault);
  await store.updateSet(await services.database(), set.id, {
    closed,
    ...(hint !== undefined && { correction: { index, hint } }),
  });
}
