// The hourly check for groups that nobody uses.
import { addDays, dayAt } from "../../common/days";
import { paceFor } from "../../db/pace";
import { firstRow, sql, transact } from "../../db/sql";
import type { Services } from "../../services/services";

/** As long as a cookie lasts. */
const IDLE_DAYS = 400;
const LEAST_CHECKED = 10;

/** Deletes the groups that have gone unused since they were last checked, and dates the rest afresh. */
export async function sweepGroups(services: Services): Promise<void> {
  const db = await services.database();
  const today = dayAt(services.now);
  const before = addDays(today, -IDLE_DAYS);
  const next = await firstRow<{ due: number }>(db, sql`SELECT count(*) AS due FROM group_checks WHERE day = ${before}`);
  const due = sql`(SELECT day, group_id FROM group_checks WHERE day < ${before} ORDER BY day, group_id LIMIT ${paceFor(next!.due, LEAST_CHECKED)})`;
  // Finishing a daily gives a member a row in `months`, and opening a group gives one to all its members.
  const isUsed = sql`EXISTS (SELECT 1 FROM members WHERE group_id = due.group_id AND (due.day = ''
                       OR EXISTS (SELECT 1 FROM months WHERE player = members.player AND month > substr(due.day, 1, 7))))`;
  const unused = sql`(SELECT group_id FROM ${due} AS due WHERE NOT ${isUsed})`;
  await transact(
    db,
    sql`DELETE FROM groups WHERE id IN ${unused}`,
    sql`DELETE FROM members WHERE group_id IN (SELECT group_id FROM ${due} WHERE NOT EXISTS (SELECT 1 FROM groups WHERE id = group_id))`,
    sql`INSERT OR IGNORE INTO group_checks SELECT ${today}, id FROM ${due} CROSS JOIN groups ON id = group_id`,
    sql`DELETE FROM group_checks WHERE (day, group_id) IN ${due}`,
  );
}
