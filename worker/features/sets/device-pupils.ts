// The pupils who have used one player's cookie: those who joined a set, and those who played one in a room.
import { firstRow, sql, transact, type Database, type Sql } from "../../db/sql";

/** Earlier ones are reached through their set's code. */
const LISTED_PUPILS = 200;

/** A pupil and their set. A room's pupil has no `code`, since it opens the later rounds' words. */
export type Enrolment = { id: string; name: string; title: string; set: string; code: string | null };

/** Whether a row of `pupils` is a player's. A room's row that is nobody's has an empty `guest`. */
export const isOnDevice = (player: string | Sql): Sql =>
  sql`(pupils.player = ${player} OR pupils.guest = nullif(${player}, ''))`;

/** Whether more than one pupil has had a player's cookie. One name in several sets is one pupil. */
export const isShared = (player: string): Sql =>
  sql`(SELECT count(DISTINCT name_key) > 1 OR total(shared) > 0 FROM pupils WHERE ${isOnDevice(player)} AND name IS NOT NULL)`;

const enrolments = (player: string): Sql =>
  sql`SELECT pupils.id, name, title, iif(guest IS NULL, code, NULL) AS code, set_id AS "set"
      FROM pupils CROSS JOIN sets ON sets.id = set_id WHERE ${isOnDevice(player)} AND name IS NOT NULL`;

/** The latest to join first. */
export async function enrolmentsOf(db: Database, player: string): Promise<{ shared: boolean; pupils: Enrolment[] }> {
  const [[sharing], pupils] = await transact<[{ shared: number }, Enrolment]>(
    db,
    sql`SELECT ${isShared(player)} AS shared`,
    sql`${enrolments(player)} ORDER BY joined_at DESC LIMIT ${LISTED_PUPILS}`,
  );
  return { shared: Boolean(sharing!.shared), pupils };
}

export const findEnrolment = (db: Database, player: string, pupil: string): Promise<Enrolment | undefined> =>
  firstRow(db, sql`${enrolments(player)} AND pupils.id = ${pupil}`);

/** Before pupils leave. Otherwise the last one left on a cookie would pass for its player, and be deleted with them. */
export function rememberSharing(which: Sql): Sql {
  const devices = sql`(SELECT nullif(coalesce(guest, player), '') FROM pupils WHERE ${which} AND name IS NOT NULL)`;
  return sql`UPDATE pupils AS other SET shared = 1
      WHERE (player IN ${devices} OR guest IN ${devices}) AND name IS NOT NULL AND NOT shared
        AND EXISTS (SELECT 1 FROM pupils WHERE ${isOnDevice(sql`coalesce(other.guest, other.player)`)}
                    AND name IS NOT NULL AND (shared OR name_key <> other.name_key))`;
}
