import { firstRow, sql, transact } from "../../db/sql";
import type { Services } from "../../services/services";

/** The latest change of key. `players` had something to lose then, and `waiting` of them have not been back since. */
export type KeyChange = {
  changes: number;
  changedAt: number;
  firstDay: string;
  players: number;
  waiting: number;
  /** If not, there may be more of both. */
  countedAll: boolean;
  exchanging: boolean;
};

export async function latestChange(services: Services): Promise<KeyChange | null> {
  const row = await firstRow<KeyChange>(
    await services.database(),
    sql`SELECT number AS changes, changed_at AS changedAt, first_day AS firstDay, players, NOT ends_exchange AS exchanging,
               max(0, players - returned) AS waiting, counted_all AS countedAll
        FROM key_changes ORDER BY number DESC LIMIT 1`,
  );
  return row ? { ...row, countedAll: Boolean(row.countedAll), exchanging: Boolean(row.exchanging) } : null;
}

export async function setExchanging(services: Services, exchanging: boolean): Promise<void> {
  await transact(
    await services.database(),
    sql`UPDATE key_changes SET ends_exchange = ${!exchanging} WHERE id = ${services.newestKeys.id}`,
  );
}
