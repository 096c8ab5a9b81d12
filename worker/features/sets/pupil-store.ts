// Pupils and their games in D1.
import { MOST_PUPILS } from "../../common/limits";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, type Database, type Sql } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { ANNOUNCED, isListed } from "../../results/set-table";

export type Pupil = { id: string; name: string | null };

export type Attempt = { status: Status; score: number; guesses?: string[] };

/** `games` has a place for each word. */
export type TableRow = Pupil & { inRoom?: true; games: (Attempt | null)[] };

/** No id has a "g" in it, so the range is of those that start with the pupil's. */
export const IS_THEIR_GAME = sql`games.player = pupils.player AND games.id BETWEEN pupils.id AND pupils.id || 'g'`;

export const pupilsIn = (set: Sql, player: string): Sql =>
  sql`SELECT id, name FROM pupils WHERE set_id = ${set} AND player = ${player} ORDER BY joined_at DESC`;

/** Seats a pupil, or makes one who is there the player's latest. The limit is checked inside the write. */
export function upsertPupil(
  db: Database,
  set: string,
  player: string,
  pupil: Pupil & { lowerName: string; isAnother: boolean },
  now: number,
): Promise<Pupil | undefined> {
  const ofPlayer = sql`set_id = ${set} AND player = ${player}`;
  const hasName = sql`${ofPlayer} AND name_key = ${pupil.lowerName}`;
  const isThem = pupil.isAnother ? sql`${ofPlayer} AND pupils.id = ${pupil.id}` : hasName;
  // No name has a "#", so the name alone still leads to the first who had it.
  const key = sql`iif(EXISTS (SELECT 1 FROM pupils WHERE ${hasName}), ${`${pupil.lowerName}#${pupil.id}`}, ${pupil.lowerName})`;
  const latest = sql`(SELECT max(${now}, coalesce(max(joined_at), 0) + 1) FROM pupils WHERE ${ofPlayer})`;
  return firstRow(
    db,
    sql`UPDATE pupils SET joined_at = ${latest} WHERE ${isThem}`,
    sql`INSERT INTO pupils (set_id, player, name_key, name, id, joined_at, changing_until)
        SELECT id, ${player}, ${key}, ${pupil.name}, ${pupil.id}, ${latest}, ${ANNOUNCED} FROM sets
        WHERE id = ${set} AND NOT closed AND ${isActive(player)} AND NOT EXISTS (SELECT 1 FROM pupils WHERE ${isThem})
          AND (SELECT count(*) FROM pupils WHERE set_id = ${set}) < ${MOST_PUPILS}`,
    sql`SELECT id, name FROM pupils WHERE ${isThem}`,
  );
}

export async function statusOfAttempt(db: Database, player: string, id: string): Promise<Status | undefined> {
  return (await firstRow<{ status: Status }>(db, sql`SELECT status FROM games WHERE player = ${player} AND id = ${id}`))
    ?.status;
}

type TableFilter = {
  /** Only this pupil, who is this player's if one is named. */
  only?: { pupil: string; player?: string };
  /** Only the first `most` after an id, among those who have changed since a time. */
  page?: { since: number; after: string; most: number };
  withGuesses: boolean;
};

/** Rows of a set's table: a page by id, and otherwise by name. */
export async function readTable(
  db: Database,
  { id: set, size, isChallenge = false }: { id: string; size: number; isChallenge?: boolean },
  { only, page, withGuesses }: TableFilter,
): Promise<TableRow[]> {
  const ofPlayer = only?.player ? sql`AND player = ${only.player}` : sql``;
  const ofPupil = only ? sql`AND id = ${only.pupil}` : sql``;
  const paged = page
    ? sql`AND changing_until >= ${page.since} AND id > ${page.after} ORDER BY id LIMIT ${page.most}`
    : sql``;
  const guesses = withGuesses ? sql`, record -> '$.turns'` : sql``;
  const found = await rows<Pupil & { inRoom: number; games: string }>(
    db,
    sql`SELECT id, coalesce(name, (SELECT name FROM players WHERE id = player)) AS name, guest IS NOT NULL AS inRoom,
               (SELECT json_group_array(json_array(CAST(day AS INTEGER), status, score ${guesses})) FROM games WHERE ${IS_THEIR_GAME}) AS games
        FROM (SELECT * FROM pupils WHERE set_id = ${set} AND ${isListed(isChallenge)} ${ofPlayer} ${ofPupil} ${paged}) AS pupils
        ORDER BY ${page ? sql`id` : sql`name_key, id`}`,
  );
  return found.map((pupil) => {
    const games = Array<Attempt | null>(size).fill(null);
    const begun: [index: number, Status, score: number, turns?: { guess: string }[]][] = JSON.parse(pupil.games);
    for (const [index, status, score, turns] of begun)
      games[index] = { status, score, guesses: turns?.map(({ guess }) => guess) };
    return { ...pupil, inRoom: pupil.inRoom ? true : undefined, games };
  });
}

/** Times are in seconds, by D1's clock, which orders writes as no isolate's can. */
export type Attendance = { count: number; changingUntil: number; now: number };

export const readAttendance = async (db: Database, set: { id: string; isChallenge: boolean }): Promise<Attendance> =>
  (await firstRow<Attendance>(
    db,
    sql`SELECT count(*) AS count, coalesce(max(changing_until), 0) AS changingUntil, unixepoch() AS now FROM pupils
        WHERE set_id = ${set.id} AND ${isListed(set.isChallenge)}`,
  ))!;
