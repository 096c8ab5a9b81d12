import { earliestOpenDay } from "../../common/days";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { withoutStorage } from "../../db/faults";
import { RULES } from "../../engine/games";
import { ANY_FINISHED, dayOf, statusOfGame, type GameRecord } from "../../match/record";
import type { Game } from "../../match/view";
import { refereeOf } from "../../referees";
import { keptBeside } from "../../referees/archive/store";
import { findBegun } from "../../referees/d1";
import type { Ruling } from "../../referees/referee";
import { enterRoom } from "../../referees/room";
import type { Services } from "../../services/services";
import { readCode } from "../sets/codes";
import { attemptId, setDailyId } from "./attempts";
import { newRecord } from "./new-record";
import type { Opening } from "./opening";
import type { StartRequest } from "./settings";
import { latestHint, openRecord, show } from "./show";

/** A past daily that the player began in time. While D1 is down, only a day that can no longer be won opens unchecked. */
async function begunDaily(services: Services, fresh: GameRecord): Promise<GameRecord | undefined> {
  const { player, date, source } = fresh;
  const id = await (source.kind === "setDaily"
    ? setDailyId(services, player, source.id, date)
    : attemptId(services, player, fresh, date));
  const finding = findBegun(services, { player, id });
  return date < earliestOpenDay(services.now) ? finding.catch(withoutStorage) : finding;
}

/** Less is better. */
const meritOf = (record: GameRecord): number =>
  ({ playing: -1, won: RULES[record.game].spent(record), lost: record.limit + 1 })[statusOfGame(record)];

/** A request for a past day may open an earlier game in place of a new one. */
async function openPastDay(services: Services, fresh: GameRecord, wanted: StartRequest["archive"]): Promise<Ruling> {
  const { begin } = refereeOf(services, fresh);
  const daily = await begunDaily(services, fresh);
  // A daily that can still be won must be finished first.
  if (daily && (!wanted || statusOfGame(daily) === "playing")) return { record: daily };
  if (!wanted) return begin(fresh);

  const kept = await keptBeside(await services.database(), fresh).catch(withoutStorage);
  if (wanted === "again") return begin({ ...fresh, follows: kept ? (kept.latest?.id ?? "") : ANY_FINISHED });
  const [earlier] = [daily, kept?.best, kept?.latest]
    .filter((record) => record !== undefined)
    .toSorted((a, b) => meritOf(a) - meritOf(b));
  return earlier ? { record: earlier } : begin({ ...fresh, follows: "" });
}

export async function startGame(services: Services, opening: Opening): Promise<Game> {
  const { room } = opening.request;
  if (room) return resumeGame(services, await enterRoom(services, readCode(room), opening.player));
  const fresh = await newRecord(services, opening);
  const { record } = await (dayOf(fresh) && !fresh.ranked
    ? openPastDay(services, fresh, opening.request.archive)
    : refereeOf(services, fresh).begin(fresh));
  const hint = "hint" in fresh.source ? fresh.source.hint : undefined;
  return show(services, await openRecord(services, record), { hint });
}

/** A game that its referee has found again. */
export async function resumeGame(services: Services, ruling: Ruling | undefined): Promise<Game> {
  if (!ruling)
    throw new Failure("not_found", msg("This game has expired or belongs to another player. Start a new one."));
  const { record, ...terms } = ruling;
  return show(services, await openRecord(services, record), { ...terms, hint: await latestHint(services, record) });
}
