// What a daily's maker does with its calendar.
import { Failure } from "../../../common/failure";
import { MOST_CALENDAR_WORDS } from "../../../common/limits";
import { msg } from "../../../common/message";
import type { Services } from "../../../services/services";
import { maskOf } from "../hints";
import type { SetHead } from "../store";
import { faultOf, requireTitle, requireWords, vettingFor } from "../vetting";
import { closedByOperator, gameOfWord, noSuchWord } from "../words";
import { tidyWord, type TypedWord } from "../written";
import { checkFirstDay, lastFixedDay, nextFreeDay, onDaysFrom } from "./days";
import { noCalendar } from "./puzzle";
import * as store from "./store";

export type DailySet = SetHead & { firstDay: string; lastDay: string };

/** `played` and `won` count those who finished while the day was live. */
export type CalendarDay = store.DatedWord & { maskedHint?: string; isFixed: boolean; played: number; won: number };

export type Calendar = DailySet & { month: string; days: CalendarDay[]; lastFixedDay: string };

/** `revision` is the one that the maker saw. The fields from `word` on are about the word at `index`. */
export type CalendarChange = Partial<TypedWord> & {
  revision?: string;
  title?: string;
  accent?: string;
  closed?: boolean;
  firstDay?: string;
  index?: number;
  to?: number;
  remove?: boolean;
};

export function asDaily(set: SetHead): DailySet {
  const { firstDay, lastDay } = set;
  if (firstDay && lastDay) return { ...set, firstDay, lastDay };
  throw noCalendar();
}

export async function calendarOf(services: Services, set: DailySet, month: string): Promise<Calendar> {
  const fixed = lastFixedDay(services.now);
  const days = (await store.wordsIn(await services.database(), set.id, month)).map(({ lost, ...entry }) => ({
    ...entry,
    ...maskOf(entry),
    isFixed: entry.day <= fixed,
    played: entry.won + lost,
  }));
  return { ...set, month, days, lastFixedDay: fixed };
}

const changedSince = (): Failure =>
  new Failure("stale", msg("This calendar has changed in the meantime. Check it, and try again."));

/** `seen` is the revision on which the maker decided, if they say. */
function requireUnchanged(set: DailySet, seen?: string): void {
  if (seen !== undefined && seen !== set.revision) throw changedSince();
}

async function revise(services: Services, set: DailySet, revision: string, edits: store.Edit[]): Promise<void> {
  if (!(await store.revise(await services.database(), set, revision, edits))) throw changedSince();
}

/** `id` is the same when a request is sent again. */
export async function addWords(
  services: Services,
  set: DailySet,
  request: { words: TypedWord[]; revision?: string; today?: string },
  id: string,
): Promise<void> {
  if (set.revision === id) return;
  requireUnchanged(set, request.revision);
  const words = requireWords(await vettingFor(services, set), request.words);
  const free = MOST_CALENDAR_WORDS - set.size;
  if (words.length > free)
    throw new Failure(
      "bad_list",
      msg("A daily can have {most} words at most. This one has space for {free} more.", {
        most: MOST_CALENDAR_WORDS,
        free,
      }),
    );
  const dated = onDaysFrom(set, words, nextFreeDay(set.lastDay, services.now, request.today));
  await revise(services, set, id, [store.appendWords(dated, set.size)]);
}

function requireUnfixed(day: string, now: number): void {
  if (day > lastFixedDay(now)) return;
  throw new Failure("live_day", msg("{day} has begun somewhere in the world, so its word stays as it is.", { day }));
}

/** A hint or a line can be corrected on any day. */
async function editsOfWord(services: Services, set: DailySet, change: CalendarChange): Promise<store.Edit[]> {
  const { index = -1, to, remove, word, hint, line } = change;
  if ([to, remove, word, hint, line].every((field) => field === undefined)) return [];
  const db = await services.database();
  const before = await store.findDatedWord(db, set.id, index);
  const isMoved = to !== undefined && to !== index;
  const target = isMoved ? await store.findDatedWord(db, set.id, to) : before;
  if (!before || !target) throw noSuchWord(set);
  const typed = word === undefined ? before : { word, spelling: change.spelling };
  const after = {
    ...before,
    line: "",
    ...tidyWord({ ...typed, hint: hint ?? before.hint, line: line ?? before.line }, set.language),
  };
  if (remove || isMoved || after.word !== before.word)
    for (const { day } of [before, target]) requireUnfixed(day, services.now);
  if (remove && set.size === 1) throw new Failure("bad_list", msg("The list needs at least one word."));
  if (remove) return [store.removeWord(index, set.size - 1)];

  const fault = faultOf(await vettingFor(services, set), after);
  if (fault) throw new Failure("bad_list", fault);
  const rewrite = store.rewriteWord({ ...after, game: gameOfWord(set, after) });
  return isMoved ? [rewrite, store.moveWord(index, to)] : [rewrite];
}

/** `id` is the same when a request is sent again. */
export async function changeCalendar(
  services: Services,
  set: DailySet,
  change: CalendarChange,
  id: string,
): Promise<void> {
  if (set.revision === id) return;
  const { revision, title, accent, closed, firstDay = set.firstDay } = change;
  requireUnchanged(set, revision);
  if (set.closedByOperator && closed === false) throw closedByOperator(set);
  const edits = [
    store.restyle({ title: title === undefined ? title : requireTitle(title), accent, closed }),
    ...(await editsOfWord(services, set, change)),
  ];
  if (firstDay !== set.firstDay) {
    requireUnfixed(set.firstDay, services.now);
    checkFirstDay(set, firstDay, services.now);
    edits.push(store.startOn(firstDay));
  }
  await revise(services, set, id, edits);
}
