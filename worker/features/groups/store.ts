import { MOST_GROUPS, MOST_MEMBERS } from "../../common/limits";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { Strict } from "../../engine/search/position";
import { recountMonths } from "../../results/months";
import type { LanguageCode } from "../../words/languages";

/** `dailies` is JSON. */
export type GroupRow = {
  id: string;
  name: string;
  inviteCode: string;
  size: number;
  joined: number;
  language: LanguageCode | null;
  dailies: string | null;
};

export type MemberRow = { id: number; player: string; name: string | null };

export type MemberResult = { member: number; day: string; won: number; score: number; strict: Strict; grid: string };

const selectGroups = (player: string, which: Sql): Sql =>
  sql`SELECT id, name, invite_code AS inviteCode, language, dailies,
             (SELECT count(*) FROM members WHERE group_id = groups.id) AS size,
             EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND player = ${player}) AS joined
      FROM groups LEFT JOIN group_settings ON group_id = id WHERE ${which} ORDER BY name`;

const mayJoin = (player: string): Sql =>
  sql`${isActive(player)} AND (SELECT count(*) FROM members WHERE player = ${player}) < ${MOST_GROUPS}`;

/** The limits are checked inside the write, so that two people cannot both take the last place. */
const addMember = (group: string, inviteCode: string, player: string): Sql =>
  sql`INSERT OR IGNORE INTO members (group_id, player)
      SELECT id, ${player} FROM groups WHERE id = ${group} AND invite_code = ${inviteCode} AND ${mayJoin(player)}
         AND (SELECT count(*) FROM members WHERE group_id = ${group}) < ${MOST_MEMBERS}`;

/** Deletes those of some groups that have no member but the ones who are `leaving`. */
const dropEmptyGroups = (which: Sql, leaving: Sql): Sql =>
  sql`DELETE FROM groups WHERE ${which} AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND NOT (${leaving}))`;

export const groupsOf = (db: Database, player: string): Promise<GroupRow[]> =>
  rows(db, selectGroups(player, sql`id IN (SELECT group_id FROM members WHERE player = ${player})`));

export const findGroup = (db: Database, group: string, player: string): Promise<GroupRow | undefined> =>
  firstRow(db, selectGroups(player, sql`id = ${group}`));

export const insertGroup = (
  db: Database,
  { id, name, language, inviteCode }: { id: string; name: string; language: LanguageCode; inviteCode: string },
  player: string,
  today: string,
): Promise<GroupRow | undefined> =>
  firstRow(
    db,
    sql`INSERT OR IGNORE INTO groups SELECT ${id}, ${name}, ${inviteCode} WHERE ${mayJoin(player)}`,
    sql`INSERT OR IGNORE INTO group_checks SELECT ${today}, id FROM groups WHERE id = ${id}`,
    sql`INSERT OR IGNORE INTO group_settings (group_id, language) SELECT id, ${language} FROM groups WHERE id = ${id}`,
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

export async function updateSettings(
  db: Database,
  group: string,
  language: LanguageCode,
  dailies: string | null,
): Promise<void> {
  await transact(
    db,
    sql`INSERT OR REPLACE INTO group_settings SELECT id, ${language}, ${dailies} FROM groups WHERE id = ${group}`,
  );
}

/** Each member's totals for a month, as JSON. Those that are missing are worked out first. */
export async function monthsOfMembers(
  db: Database,
  group: string,
  language: LanguageCode,
  month: string,
): Promise<{ member: number; totals: string }[]> {
  const joined = sql`members LEFT JOIN months ON months.player = members.player AND language = ${language} AND month = ${month} WHERE group_id = ${group}`;
  const read = sql`SELECT id AS member, totals FROM ${joined}`;
  const found = await rows<{ member: number; totals: string }>(db, read);
  if (found.every((row) => row.totals !== null)) return found;
  return rows(db, recountMonths(sql`SELECT members.player FROM ${joined} AND totals IS NULL`, language, month), read);
}

export const eraseFromGroups = (player: string): Sql[] => [
  dropEmptyGroups(sql`id IN (SELECT group_id FROM members WHERE player = ${player})`, sql`player = ${player}`),
  sql`DELETE FROM members WHERE player = ${player}`,
];
