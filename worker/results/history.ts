import { addDays, earliestLiveDay } from "../common/days";
import { isActive } from "../db/conditions";
import { withoutStorage } from "../db/faults";
import { oneOf, sql, transact } from "../db/sql";
import type { Services } from "../services/services";
import {
  addDigest,
  carriedThrough,
  NO_TOTALS,
  RECENT_DAYS,
  type Brought,
  type DailyResult,
  type Digest,
  type History,
  type Run,
} from "./stats";

/** Old results are summed up once there are this many, so that it costs one write a fortnight. */
export const SUMMED_AT_ONCE = 14;

/** Three dates can be live. Whoever has this many results since their summary has enough old ones to sum up. */
const MOST_READ = SUMMED_AT_ONCE + RECENT_DAYS + 3;

/** Moves the results before `settled` into the summary. D1 adds them up, so the Worker's work is the same for any number. */
async function sumUp(
  services: Services,
  player: string,
  board: string,
  { earlier, brought }: History,
  settled: string,
): Promise<History> {
  const db = await services.database();
  const theirs = sql`results WHERE player = ${player} AND board = ${board}`;
  const old = sql`${theirs} AND day > ${earlier.lastDay} AND day < ${settled}`;
  const carriedOn = brought ? addDays(carriedThrough(earlier, brought), 1) : "";
  const [[span], wins, runs, results] = await transact<
    [Pick<Digest, "played" | "lastDay">, Digest["wins"][number], Run, DailyResult]
  >(
    db,
    sql`SELECT count(*) AS played, max(day) AS lastDay FROM ${old}`,
    sql`SELECT score, count(*) AS count FROM ${old} AND won GROUP BY score`,
    // Along a run, the date and the count of wins go up together.
    sql`SELECT min(day) AS first, max(day) AS last, count(*) AS length
        FROM (SELECT day, julianday(day) - row_number() OVER (ORDER BY day) AS run FROM ${old} AND won) GROUP BY run
        ORDER BY first = (SELECT min(day) FROM ${old}) OR last = (SELECT max(day) FROM ${old})
          OR ${carriedOn} BETWEEN first AND last DESC, length DESC LIMIT 4`,
    sql`SELECT day, won, score FROM ${theirs} AND day >= ${settled} ORDER BY day`,
  );
  const totals = addDigest(earlier, { ...span!, wins, runs }, brought);
  const keep = sql`INSERT OR REPLACE INTO summaries SELECT ${player}, ${board}, ${totals.lastDay}, ${JSON.stringify(totals)} WHERE ${isActive(player)}`;
  services.defer(transact(db, keep).catch(withoutStorage));
  return { earlier: totals, results, brought };
}

/**
 * A player's history on each of some daily leaderboards: a summary, and the results since. Results that have left the
 * recent chart can no longer change, and are moved into the summary, so a long history is not read twice.
 */
export async function readHistories(services: Services, player: string, boards: string[]): Promise<History[]> {
  const db = await services.database();
  const since = (board: string) =>
    sql`SELECT day, won, score FROM results WHERE player = ${player} AND board = ${board}
          AND day > coalesce((SELECT last_day FROM summaries WHERE player = ${player} AND board = ${board}), '') ORDER BY day LIMIT ${MOST_READ}`;
  const [[row], summaries, ...tails] = await transact<
    [{ brought: string | null }, { board: string; totals: string }, ...DailyResult[]]
  >(
    db,
    sql`SELECT brought FROM players WHERE id = ${player}`,
    sql`SELECT board, totals FROM summaries WHERE player = ${player} AND board IN ${oneOf(boards)}`,
    ...boards.map(since),
  );
  const brought: Record<string, Brought> = JSON.parse(row?.brought ?? "{}");
  const settled = addDays(earliestLiveDay(services.now), -RECENT_DAYS);
  return Promise.all(
    boards.map(async (board, index) => {
      const summary = summaries.find((each) => each.board === board);
      const [earlier, results] = [summary ? JSON.parse(summary.totals) : NO_TOTALS, tails[index]!];
      const isDue = results.filter(({ day }) => day < settled).length >= SUMMED_AT_ONCE;
      const history = { earlier, results, brought: brought[board] };
      return isDue ? sumUp(services, player, board, history, settled) : history;
    }),
  );
}
