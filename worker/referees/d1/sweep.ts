// The hourly closing of games whose week of grace has run out.

import { earliestOpenDay } from "../../common/days";
import { everyBoard } from "../../common/leaderboard-key";
import { paceFor } from "../../db/pace";
import { firstRow, sql, transact, type Database } from "../../db/sql";
import { type Services } from "../../services/services";

/** Each writes three rows at most. */
const LEAST_SWEPT = 250;
/** A round is two short queries, and the free plan allows 50 to an invocation. */
const ROUND = { games: 2000, most: 10 };

/** The sweep goes by the day on which a game was opened, and never reaches this one. */
const NO_DEADLINE = "9999-12-31";

async function countInPlay(db: Database, openedOn: string): Promise<number> {
  const count = sql`SELECT count(*) AS games FROM games WHERE status = 'playing' AND opened_on = ${openedOn}`;
  return (await firstRow<{ games: number }>(db, count))!.games;
}

/**
 * Closes up to `most` of the games opened before a day, as lost, and says whether there may be more. A game with no
 * move is deleted instead: the page opens one on every visit, and that is not playing. A set's game stays open.
 */
async function closeAbandoned(services: Services, before: string, most: number): Promise<boolean> {
  const [db, { now }] = [await services.database(), services];
  const overdue = sql`status = 'playing' AND opened_on < ${before}`;
  // Each statement takes games out of the index, so a count would give the next one other games. A bound does not.
  const last = await firstRow<{ openedOn: string; player: string; id: string }>(
    db,
    sql`SELECT opened_on AS openedOn, player, id FROM games WHERE ${overdue} ORDER BY opened_on, player, id LIMIT 1 OFFSET ${most - 1}`,
  );
  const batch = last
    ? sql`status = 'playing' AND (opened_on, player, id) <= (${last.openedOn}, ${last.player}, ${last.id})`
    : overdue;
  await transact(
    db,
    sql`DELETE FROM games WHERE ${batch} AND turn = 0`,
    sql`UPDATE games SET opened_on = ${NO_DEADLINE} WHERE ${batch} AND board LIKE ${everyBoard("set")}`,
    sql`INSERT OR IGNORE INTO results
        SELECT player, board, day, 0, score, ${now} - first_move_at, ${now}, strict, grid, 0, 0 FROM games WHERE ${batch}`,
    sql`UPDATE games SET status = 'lost', ended_at = ${now} WHERE ${batch}`,
  );
  return last !== undefined;
}

export async function sweepGames(services: Services): Promise<void> {
  const day = earliestOpenDay(services.now);
  const pace = Math.min(
    paceFor(await countInPlay(await services.database(), day), LEAST_SWEPT),
    ROUND.games * ROUND.most,
  );
  for (let left = pace; left > 0; left -= ROUND.games) {
    if (!(await closeAbandoned(services, day, Math.min(left, ROUND.games)))) return;
  }
}
