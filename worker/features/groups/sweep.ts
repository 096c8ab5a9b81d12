// The hourly check for groups that nobody uses.
import { addDays, dayAt } from "../../common/days";
import { paceFor } from "../../db/pace";
import { firstRow, rows, sql, transact } from "../../db/sql";
import type { Services } from "../../services/services";

/** As long as a cookie lasts. */
const IDLE_DAYS = 400;
const LEAST_CHECKED = 10;

/** Deletes the groups that have gone unused since they were last checked, and dates the rest afresh. */
export async function sweepGroups(services: Services): Promise<void> {
  const db = await services.database();
  const today = dayAt(services.now);
  const before = addDays(today, -IDLE_DAYS);
  const next = await firstRow<{ due: number }>(
    db,
    sql`SELECT count(*) AS due FROM groups WHERE checked_on = ${before}`,
  );
  const due = await rows<{ id: string }>(
    db,
    sql`SELECT id FROM groups WHERE checked_on < ${before} ORDER BY checked_on, id LIMIT ${paceFor(next!.due, LEAST_CHECKED)}`,
  );
  const checked = sql`(SELECT value FROM json_each(${JSON.stringify(due.map(({ id }) => id))}))`;
  // Finishing a daily gives a member a row in `months`, and opening a group gives one to all its members.
  const isUsed = sql`EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND (checked_on = ''
                       OR EXISTS (SELECT 1 FROM months WHERE player = members.player AND month > substr(checked_on, 1, 7))))`;
  await transact(
    db,
    sql`DELETE FROM groups WHERE id IN ${checked} AND checked_on < ${before} AND NOT ${isUsed}`,
    sql`DELETE FROM members WHERE group_id IN ${checked} AND NOT EXISTS (SELECT 1 FROM groups WHERE groups.id = group_id)`,
    sql`UPDATE groups SET checked_on = ${today} WHERE id IN ${checked}`,
  );
}
