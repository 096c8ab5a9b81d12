import { firstRow, rows, sql, transact, type Database, type Sql } from "../platform/sql";
import { isActive } from "../players/store";
import type { Strict } from "../search/position";

export const MOST_MEMBERS = 100;
export const MOST_GROUPS = 20;

export type GroupRow = { id: string; name: string; inviteCode: string; size: number; joined: number };

export type MemberRow = { id: number; player: string; name: string | null };

export type MemberResult = { member: number; day: string; won: number; score: number; strict: Strict; grid: string };

const selectGroups = (player: string, which: Sql): Sql =>
  sql`SELECT id, name, invite_code AS inviteCode,
             (SELECT count(*) FROM members WHERE group_id = groups.id) AS size,
             EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND player = ${player}) AS joined
      FROM groups WHERE ${which} ORDER BY name`;

const mayJoin = (player: string): Sql =>
  sql`${isActive(player)} AND (SELECT count(*) FROM members WHERE player = ${player}) < ${MOST_GROUPS}`;

/** The limits are checked inside the write, so that two people cannot both take the last place. */
const addMember = (group: string, inviteCode: string, player: string): Sql =>
  sql`INSERT OR IGNORE INTO members (group_id, player)
      SELECT id, ${player} FROM groups WHERE id = ${group} AND invite_code = ${inviteCode} AND ${mayJoin(player)}
         AND (SELECT count(*) FROM members WHERE group_id = ${group}) < ${MOST_MEMBERS}`;

/** Deletes those of some groups that have no member but the ones who are `leaving`. */
export const dropEmptyGroups = (which: Sql, leaving: Sql): Sql =>
  sql`DELETE FROM groups WHERE ${which} AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND NOT (${leaving}))`;

export const groupsOf = (db: Database, player: string): Promise<GroupRow[]> =>
  rows(db, selectGroups(player, sql`id IN (SELECT group_id FROM members WHERE player = ${player})`));

export const findGroup = (db: Database, group: string, player: string): Promise<GroupRow | undefined> =>
  firstRow(db, selectGroups(player, sql`id = ${group}`));

export const insertGroup = (
  db: Database,
  id: string,
  name: string,
  inviteCode: string,
  player: string,
): Promise<GroupRow | undefined> =>
  firstRow(
    db,
    sql`INSERT OR IGNORE INTO groups SELECT ${id}, ${name}, ${inviteCode} WHERE ${mayJoin(player)}`,
    addMember(id, inviteCode, player),
    selectGroups(player, sql`id = ${id}`),
  );

export const insertMember = (
  db: Database,
  group: string,
  inviteCode: string,
  player: string,
): Promise<GroupRow | undefined> =>
  firstRow(db, addMember(group, inviteCode, player), selectGroups(player, sql`id = ${group}`));

/** Removes a member, and replaces the invitation if a new code is given. */
export async function deleteMember(
  db: Database,
  group: string,
  member: number,
  inviteCode: string | null,
): Promise<void> {
  await transact(
    db,
    dropEmptyGroups(sql`id = ${group}`, sql`members.id = ${member}`),
    sql`DELETE FROM members WHERE group_id = ${group} AND id = ${member}`,
    sql`UPDATE groups SET invite_code = ${inviteCode} WHERE id = ${group} AND ${inviteCode} IS NOT NULL`,
  );
}

/** The owner comes first. */
export const membersOf = (db: Database, group: string): Promise<MemberRow[]> =>
  rows(
    db,
    sql`SELECT members.id, player, name FROM members LEFT JOIN players ON players.id = player
        WHERE group_id = ${group} ORDER BY members.id`,
  );

/** A board narrowed to a group's members. Wins that came too late are left out here as everywhere. */
export const resultsOfMembers = (
  db: Database,
  group: string,
  board: string,
  from: string,
  to: string,
): Promise<MemberResult[]> =>
  rows(
    db,
    sql`SELECT members.id AS member, day, won, score, strict, grid FROM members CROSS JOIN results USING (player)
        WHERE group_id = ${group} AND board = ${board} AND day BETWEEN ${from} AND ${to} AND (listed OR NOT won)`,
  );
