import { dayAt, earliestOpenMonth, monthBefore } from "../../common/days";
import { everyBoard } from "../../common/leaderboard-key";
import { MOST_GROUPS, MOST_MEMBERS } from "../../common/limits";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { Strict } from "../../engine/search/position";
import { recountMonths } from "../../results/months";
import type { LanguageCode } from "../../words/languages";

/** `dailies` and `pastProgrammes` are JSON. */
export type GroupRow = {
  id: string;
  name: string;
  inviteCode: string;
  size: number;
  joined: number;
  language: LanguageCode;
  dailies: string | null;
  pastProgrammes: string;
};

export type MemberRow = { id: number; player: string; name: string | null };

export type MemberResult = { member: number; day: string; won: number; score: number; strict: Strict; grid: string };

const selectGroups = (player: string, which: Sql): Sql =>
  sql`SELECT id, name, invite_code AS inviteCode, language, dailies, past_programmes AS pastProgrammes,
             (SELECT count(*) FROM members WHERE group_id = groups.id) AS size,
             EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND player = ${player}) AS joined
      FROM groups WHERE ${which} ORDER BY name`;

const mayJoin = (player: string): Sql =>
  sql`${isActive(player)} AND (SELECT count(*) FROM members WHERE player = ${player}) < ${MOST_GROUPS}`;

/** The limits are checked inside the write, so that two people cannot both take the last place. */
const addMember = (group: string, inviteCode: string, player: string, now: number): Sql =>
  sql`INSERT OR IGNORE INTO members (group_id, player, first_month)
      SELECT id, ${player}, ${earliestOpenMonth(now)} FROM groups WHERE id = ${group} AND invite_code = ${inviteCode} AND ${mayJoin(player)}
         AND (SELECT count(*) FROM members WHERE group_id = ${group}) < ${MOST_MEMBERS}`;

/** Deletes those of some groups that have no member but the ones who are `leaving`. */
const dropEmptyGroups = (which: Sql, leaving: Sql): Sql =>
  sql`DELETE FROM groups WHERE ${which} AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = groups.id AND NOT (${leaving}))`;

const lastClosedMonth = (now: number): string => monthBefore(earliestOpenMonth(now));

/** Takes members out. They stay on the rosters of the months that closed while they were in. */
const dismiss = (which: Sql, now: number): Sql[] => [
  dropEmptyGroups(sql`id IN (SELECT group_id FROM members WHERE ${which})`, which),
  sql`INSERT INTO former_members (group_id, last_month, id, first_month, player)
      SELECT group_id, ${lastClosedMonth(now)}, id, first_month, player FROM members
      WHERE ${which} AND first_month <= ${lastClosedMonth(now)} AND EXISTS (SELECT 1 FROM groups WHERE groups.id = group_id)`,
  sql`DELETE FROM members WHERE ${which}`,
];

export const groupsOf = (db: Database, player: string): Promise<GroupRow[]> =>
  rows(db, selectGroups(player, sql`id IN (SELECT group_id FROM members WHERE player = ${player})`));

export const findGroup = (db: Database, group: string, player: string): Promise<GroupRow | undefined> =>
  firstRow(db, selectGroups(player, sql`id = ${group}`));

export const insertGroup = (
  db: Database,
  { id, name, language, dailies, inviteCode }: Pick<GroupRow, "id" | "name" | "language" | "dailies" | "inviteCode">,
  player: string,
  now: number,
): Promise<GroupRow | undefined> =>
  firstRow(
    db,
    sql`INSERT OR IGNORE INTO groups (id, name, invite_code, language, dailies, checked_on)
        SELECT ${id}, ${name}, ${inviteCode}, ${language}, ${dailies}, ${dayAt(now)} WHERE ${mayJoin(player)}`,
    addMember(id, inviteCode, player, now),
    selectGroups(player, sql`id = ${id}`),
  );

export const insertMember = (
  db: Database,
  group: string,
  inviteCode: string,
  player: string,
  now: number,
): Promise<GroupRow | undefined> =>
  firstRow(db, addMember(group, inviteCode, player, now), selectGroups(player, sql`id = ${group}`));

/** Removes a member, and replaces the invitation if a new code is given. */
export async function deleteMember(
  db: Database,
  group: string,
  member: number,
  inviteCode: string | null,
  now: number,
): Promise<void> {
  await transact(
    db,
    ...dismiss(sql`members.id = ${member}`, now),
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

/** A leaderboard narrowed to a group's members. Wins that came too late are left out here as everywhere. */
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

/** The closed months keep what the group played when they closed. */
export async function updateProgramme(
  db: Database,
  group: string,
  language: LanguageCode,
  dailies: string,
  now: number,
): Promise<void> {
  await transact(
    db,
    sql`UPDATE groups SET language = ${language}, dailies = ${dailies},
          past_programmes = json_insert(past_programmes, ${`$."${lastClosedMonth(now)}"`}, json_object('language', language, 'dailies', dailies))
        WHERE id = ${group}`,
  );
}

/** A group's members as they are now. */
export const presentRoster = (group: string): Sql =>
  sql`SELECT id AS member, player, NULL AS kept FROM members WHERE group_id = ${group}`;

/** Its members when a month closed. One who has left and come back goes by their present id. */
export const rosterAtClose = (group: string, month: string): Sql =>
  sql`${presentRoster(group)} AND first_month <= ${month} UNION ALL
      SELECT coalesce(members.id, former.id), former.player, totals FROM former_members AS former LEFT JOIN members USING (group_id, player)
      WHERE former.group_id = ${group} AND ${month} BETWEEN former.first_month AND last_month`;

/** `totals` is JSON. */
export type MemberMonth = { member: number; name: string | null; totals: string };

/** A month's totals for each member of a roster. Those that are missing are worked out first. */
export async function monthsOf(
  db: Database,
  roster: Sql,
  language: LanguageCode,
  month: string,
): Promise<MemberMonth[]> {
  const joined = sql`(${roster}) AS roster LEFT JOIN months ON months.player = roster.player AND language = ${language} AND month = ${month}`;
  const read = sql`SELECT member, name, coalesce(kept, totals) AS totals FROM ${joined} LEFT JOIN players ON id = roster.player`;
  const found = await rows<MemberMonth>(db, read);
  if (found.every((row) => row.totals !== null)) return found;
  return rows(
    db,
    recountMonths(sql`SELECT roster.player FROM ${joined} WHERE coalesce(kept, totals) IS NULL`, language, month),
    read,
  );
}

/** It comes before the player's results are deleted, since their closed months' totals stay behind without them. */
export const eraseFromGroups = (player: string, now: number): Sql[] => [
  ...dismiss(sql`members.player = ${player}`, now),
  // The row of a membership's last month takes the place of the membership's own.
  sql`INSERT OR REPLACE INTO former_members (group_id, last_month, id, first_month, totals)
      SELECT group_id, month, id, month, json_group_object(board, json_array(wins, total, 0)) FROM former_members JOIN (
        SELECT substr(day, 1, 7) AS month, board, count(*) AS wins, sum(score) AS total FROM results
        WHERE player = ${player} AND listed AND board LIKE ${everyBoard("daily")} GROUP BY month, board
      ) ON month BETWEEN first_month AND last_month
      WHERE player = ${player} GROUP BY id, month`,
  sql`DELETE FROM former_members WHERE player = ${player}`,
];
