// Pupils and their games in D1. One who has deleted their data has no name, and their own id in place of a player's.
import { everyBoard } from "../../common/leaderboard-key";
import { MOST_PUPILS } from "../../common/limits";
import { isActive } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { ANNOUNCED, isListed, PUPIL_ID_LENGTH } from "../../results/set-table";

/** Earlier ones are reached through their set's code. */
const LISTED_PUPILS = 200;

/** A full set has 100,000 games, and the free plan allows that many writes in a day. */
const GAMES_DELETED = { atOnce: 2000, hourly: 750 };

export type Pupil = { id: string; name: string | null };

/** A pupil on a player's device, and their set. A room's rows are under no player, so its set's code is never here. */
export type Enrolment = { id: string; name: string; title: string; set: string; code: string };

export type Attempt = { status: Status; score: number; guesses?: string[] };

/** `games` has a place for each word. */
export type TableRow = Pupil & { inRoom?: true; games: (Attempt | null)[] };

/** No id has a "g" in it, so the range is of those that start with the pupil's. */
const IS_THEIR_GAME = sql`games.player = pupils.player AND games.id BETWEEN pupils.id AND pupils.id || 'g'`;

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

/** Whether more than one pupil has had a player's cookie. One name in several sets is one pupil. */
export const isShared = (player: string): Sql =>
  sql`(SELECT count(DISTINCT name_key) > 1 OR total(shared) > 0 FROM pupils WHERE player = ${player} AND name IS NOT NULL)`;

const enrolments = (player: string): Sql =>
  sql`SELECT pupils.id, name, title, code, set_id AS "set" FROM pupils CROSS JOIN sets ON sets.id = set_id WHERE player = ${player} AND name IS NOT NULL`;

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
const rememberSharing = (which: Sql): Sql =>
  sql`UPDATE pupils AS other SET shared = 1
      WHERE player IN (SELECT player FROM pupils WHERE ${which} AND name IS NOT NULL) AND name IS NOT NULL AND NOT shared
        AND EXISTS (SELECT 1 FROM pupils WHERE player = other.player AND name IS NOT NULL AND (shared OR name_key <> other.name_key))`;

/** A game at a challenge is its player's own, and is not among them. */
const areGamesOf = (which: Sql, most = -1): Sql =>
  sql`(player, id) IN (SELECT games.player, games.id FROM pupils CROSS JOIN games ON ${IS_THEIR_GAME}
                       WHERE ${which} AND board LIKE ${everyBoard("set")} LIMIT ${most})`;

const dropGames = (which: Sql, most: number): Sql[] => [
  sql`DELETE FROM games WHERE ${areGamesOf(which, most)}`,
  sql`DELETE FROM pupils WHERE ${which} AND NOT EXISTS (SELECT 1 FROM games WHERE ${IS_THEIR_GAME} AND board LIKE ${everyBoard("set")})`,
];

/** Removes pupils with their games. Any with games left lose their name and their set, and wait for the sweep. */
export const dropPupils = (which: Sql): Sql[] => [
  rememberSharing(which),
  ...dropGames(which, GAMES_DELETED.atOnce),
  sql`UPDATE pupils SET set_id = '', name = NULL, name_key = id, shared = 0 WHERE ${which}`,
];

export async function sweepPupils(db: Database): Promise<void> {
  await transact(db, ...dropGames(sql`set_id = ''`, GAMES_DELETED.hourly));
}

/** Whether a player has games that wait for the sweep. Whose they were is no longer known. */
export const awaitsSweep = (player: string): Sql =>
  sql`EXISTS (SELECT 1 FROM pupils WHERE set_id = '' AND player = ${player})`;

export async function removePupil(db: Database, set: string, pupil: string): Promise<void> {
  await transact(db, ...dropPupils(sql`set_id = ${set} AND pupils.id = ${pupil}`));
}

/** Leaves only how each word went, so that nobody can learn the words under a false name and vanish. */
const makeNameless = (which: Sql): Sql[] => [
  sql`UPDATE games SET player = substr(id, 1, ${PUPIL_ID_LENGTH}), record = '{"turns":[]}', grid = '' WHERE ${areGamesOf(which)}`,
  sql`UPDATE pupils SET player = id, name = NULL, name_key = '', shared = 0, changing_until = ${ANNOUNCED} WHERE ${which} AND name IS NOT NULL`,
];

export async function erasePupil(db: Database, player: string, pupil: string): Promise<void> {
  const isThem = sql`pupils.player = ${player} AND pupils.id = ${pupil}`;
  await transact(db, rememberSharing(isThem), ...makeNameless(isThem));
}

/** For a player's deletion. Pupils who shared the cookie pass to `heir`, and one who had it alone becomes nameless. */
export function leaveSets(player: string, heir: string): Sql[] {
  const theirs = sql`pupils.player = ${player}`;
  const handedOn = sql`${theirs} AND pupils.name IS NOT NULL AND EXISTS (SELECT 1 FROM players WHERE id = ${heir})`;
  const isOneGuest = sql`(SELECT count(DISTINCT name_key) FROM pupils WHERE (guest = ${player} OR player = ${player}) AND name IS NOT NULL) = 1`;
  return [
    // Rows from rooms go the same way, but have no device to pass to.
    ...makeNameless(sql`guest = ${player} AND ${isOneGuest}`),
    sql`UPDATE pupils SET guest = '' WHERE guest = ${player}`,
    sql`INSERT OR IGNORE INTO players (id, unclaimed) SELECT ${heir}, 1 WHERE ${isShared(player)}`,
    sql`UPDATE games SET player = ${heir}, record = json_set(record, '$.player', ${heir}) WHERE ${areGamesOf(handedOn)}`,
    sql`UPDATE pupils SET player = ${heir} WHERE ${handedOn}`,
    ...makeNameless(theirs),
    sql`DELETE FROM pupils WHERE ${theirs}`,
  ];
}
