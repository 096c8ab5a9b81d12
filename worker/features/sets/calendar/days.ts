// Which word falls on which day.
import { addDays, dayAt, FIRST_DAY, latestLiveDay, phaseOf } from "../../../common/days";
import { Failure } from "../../../common/failure";
import { MOST_DAYS_AHEAD } from "../../../common/limits";
import { msg } from "../../../common/message";
import { RULES } from "../../../engine/games";
import type { SetHead } from "../store";
import type { FiledWord } from "../word-store";
import { gameOfWord, type SetWord } from "../words";

/** So that a change which is on its way to D1 cannot land on a word that someone has just been dealt. */
const MARGIN_MS = 60_000;

/** The words of this day and those before it can no longer change. */
export const lastFixedDay = (now: number): string => latestLiveDay(now + MARGIN_MS);

/** It may have gone, for a daily that began elsewhere. */
export function checkFirstDay({ game }: Pick<SetHead, "game">, firstDay: string, now: number): void {
  if (RULES[game].setsOnly) throw new Failure("bad_request", msg("This game cannot be a daily."));
  const last = addDays(dayAt(now), MOST_DAYS_AHEAD);
  if (firstDay < FIRST_DAY || firstDay > last)
    throw new Failure("bad_request", msg("The first day must be from {first} to {last}.", { first: FIRST_DAY, last }));
}

/** Where more words begin. After a list has run out, that is the maker's today, and the days between stay empty. */
export function nextFreeDay(lastDay: string, now: number, today = dayAt(now)): string {
  const [after, from] = [addDays(lastDay, 1), phaseOf(today, now) === "live" ? today : dayAt(now)];
  return after > from ? after : from;
}

export const onDaysFrom = (set: Pick<SetHead, "game" | "language">, words: SetWord[], day: string): FiledWord[] =>
  words.map((entry, place) => ({ ...entry, day: addDays(day, place), game: gameOfWord(set, entry) }));
