// The only way that a calendar's word is read for anyone but its maker.
import { requireBegun } from "../../../common/days";
import { Failure } from "../../../common/failure";
import { msg } from "../../../common/message";
import type { Services } from "../../../services/services";
import { readCode } from "../codes";
import { closedByOperator, noSuchSet } from "../words";
import { findPuzzle, type Puzzle } from "./store";

export const noCalendar = (): Failure => new Failure("bad_request", msg("This set is not a daily, so it has no days."));

export async function openPuzzle(
  services: Services,
  code: string,
  day: string,
): Promise<Puzzle & { firstDay: string }> {
  requireBegun(day, services.now);
  const puzzle = await findPuzzle(await services.database(), readCode(code), day);
  if (!puzzle) throw noSuchSet();
  if (puzzle.closedByOperator) throw closedByOperator(puzzle);
  if (!puzzle.firstDay) throw noCalendar();
  return { ...puzzle, firstDay: puzzle.firstDay };
}

export const noPuzzleOn = (day: string, firstDay: string): Failure =>
  new Failure(
    "not_found",
    day < firstDay
      ? msg("The first puzzle is {day}.", { day: firstDay })
      : msg("This daily has no puzzle for {day}.", { day }),
  );
