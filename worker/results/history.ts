import { addDays, earliestLiveDay } from "../common/days";
import { isActive } from "../db/conditions";
import { withoutStorage } from "../db/faults";
import { oneOf, sql, transact } from "../db/sql";
import type { Services } from "../services/services";
import { addResults, NO_TOTALS, RECENT_DAYS, type DailyResult, type Totals } from "./stats";

/** Old results are summed up once there are this many, so that it costs one write a fortnight. */
export const SUMMED_AT_ONCE = 14;

export type History = { earlier: Totals; results: DailyResult[] };

/**
 * A player's history on each of some daily leaderboards: a summary, and the results since. Results that have left the
 * recent chart can no longer change, and are moved into the summary, so a long history is not read twice.
 */
export async function readHistories(services: Services, player: string, boards: string[]): Promise<History[]> {
  const db = await services.database();
  const since = (board: string) =>
    sql`SELECT day, won, score FROM results WHERE player = ${player} AND board = ${board}
          AND day > coalesce((SELECT last_day FROM summaries WHERE player = ${player} AND board = ${board}), '') ORDER BY day`;
  const [summaries, ...tails] = await transact<[{ board: string; totals: string }, ...DailyResult[]]>(
    db,
    sql`SELECT board, totals FROM summaries WHERE player = ${player} AND board IN ${oneOf(boards)}`,
    ...boards.map(since),
  );
  const settled = addDays(earliestLiveDay(services.now), -RECENT_DAYS);
  return boards.map((board, index) => {
    const summary = summaries.find((row) => row.board === board);
    const [earlier, results] = [summary ? JSON.parse(summary.totals) : NO_TOTALS, tails[index]!];
    const old = results.filter(({ day }) => day < settled);
    if (old.length >= SUMMED_AT_ONCE) {
      const totals = addResults(earlier, old);
      const keep = sql`INSERT OR REPLACE INTO summaries SELECT ${player}, ${board}, ${totals.lastDay}, ${JSON.stringify(totals)} WHERE ${isActive(player)}`;
      services.defer(transact(db, keep).catch(withoutStorage));
    }
    return { earlier, results };
  });
}
