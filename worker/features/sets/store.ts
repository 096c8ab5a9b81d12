import { MOST_PUPILS, MOST_SETS } from "../../common/limits";
import { isActive, isSanctioned } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import type { LanguageCode } from "../../words/languages";
import type { SetWord } from "./words";

const LISTED_CHALLENGES = 100;

export type NewSet = {
  id: string;
  isChallenge: boolean;
  title: string;
  game: GameName;
  language: LanguageCode;
  anyGuess: boolean;
  words: SetWord[];
};

export type WordSet = NewSet & { code: string; madeAt: number; closed: boolean; closedByOperator: boolean };

export type PupilRow = { id: string; name: string | null };

/** When a pupil joined, or a game ended or else had its first move. */
export type Active = { activeAt: number };

/** `turns` is JSON. */
export type PupilGame = Active & { pupil: string; index: number; status: Status; score: number; turns: string };

type SetRow = Omit<WordSet, "words"> & { words: string };

const SET = sql`id, code, is_challenge AS isChallenge, title, game, language, any_guess AS anyGuess, words, made_at AS madeAt, closed,
                ${isSanctioned("close", sql`sets.id`)} AS closedByOperator`;

const readSet = <Row extends SetRow>(row: Row): Omit<Row, "words"> & WordSet => ({
  ...row,
  isChallenge: Boolean(row.isChallenge),
  anyGuess: Boolean(row.anyGuess),
  closed: Boolean(row.closed || row.closedByOperator),
  closedByOperator: Boolean(row.closedByOperator),
  words: JSON.parse(row.words),
});

/** Joins pupils to their games. No id has a "g" in it, so the range is of those that start with the pupil's. */
const WITH_GAMES = sql`pupils CROSS JOIN games ON games.player = pupils.player AND games.id BETWEEN pupils.id AND pupils.id || 'g'`;

const gamesOfPupils = (which: Sql): Sql =>
  sql`SELECT pupils.id AS pupil, CAST(day AS INTEGER) AS "index", status, score, record ->> '$.turns' AS turns,
             coalesce(ended_at, first_move_at, 0) AS activeAt FROM ${WITH_GAMES} WHERE ${which}`;

/** Makes a set under the first of `codes` that is free. */
export async function insertSet(
  db: Database,
  set: NewSet & { maker: string },
  codes: string[],
  now: number,
): Promise<{ code: string } | undefined> {
  const hasRoom = sql`(${set.isChallenge} OR (SELECT count(*) FROM sets WHERE maker = ${set.maker} AND is_challenge = 0) < ${MOST_SETS})`;
  const insert = (code: string): Sql =>
    sql`INSERT OR IGNORE INTO sets (id, code, maker, is_challenge, title, game, language, any_guess, words, made_at)
        SELECT ${set.id}, ${code}, ${set.maker}, ${set.isChallenge}, ${set.title}, ${set.game}, ${set.language}, ${set.anyGuess},
               ${JSON.stringify(set.words)}, ${now}
        WHERE ${isActive(set.maker)} AND ${hasRoom}`;
  return firstRow(db, ...codes.map(insert), sql`SELECT code FROM sets WHERE id = ${set.id}`);
}

export async function findOwnSet(db: Database, id: string, maker: string): Promise<WordSet | undefined> {
  const row = await firstRow<SetRow>(db, sql`SELECT ${SET} FROM sets WHERE id = ${id} AND maker = ${maker}`);
  return row && readSet(row);
}

/** A set by its code, with the pupils that a player has been in it, the latest to join first. */
export async function findSet(
  db: Database,
  code: string,
  player: string,
): Promise<{ set?: WordSet; pupils: PupilRow[] }> {
  const isIt = sql`code = ${code} AND NOT is_challenge`;
  const [[row], pupils] = await transact<[SetRow, PupilRow]>(
    db,
    sql`SELECT ${SET} FROM sets WHERE ${isIt}`,
    sql`SELECT id, name FROM pupils WHERE set_id = (SELECT id FROM sets WHERE ${isIt}) AND player = ${player} ORDER BY joined_at DESC`,
  );
  return { set: row && readSet(row), pupils };
}

/** Newest first. */
export async function setsOf(db: Database, maker: string): Promise<(WordSet & { players: number })[]> {
  const latest = (isChallenge: boolean, most: number): Sql =>
    sql`SELECT ${SET}, (SELECT count(*) FROM pupils WHERE set_id = sets.id) AS players FROM sets
        WHERE maker = ${maker} AND is_challenge = ${isChallenge} ORDER BY made_at DESC LIMIT ${most}`;
  const both = await transact<(SetRow & { players: number })[]>(
    db,
    latest(false, MOST_SETS),
    latest(true, LISTED_CHALLENGES),
  );
  return both
    .flat()
    .map(readSet)
    .toSorted((a, b) => b.madeAt - a.madeAt);
}

export async function updateSet(
  db: Database,
  id: string,
  change: { closed?: boolean; index?: number; hint?: string },
): Promise<void> {
  const { closed = null, index = 0, hint = null } = change;
  await transact(
    db,
    sql`UPDATE sets SET closed = coalesce(${closed}, closed),
                        words = iif(${hint} IS NULL, words, json_set(words, ${`$[${index}].hint`}, ${hint})) WHERE id = ${id}`,
  );
}

/** Seats a pupil, or makes one who is there the player's latest. The limit is checked inside the write. */
export function upsertPupil(
  db: Database,
  set: string,
  player: string,
  pupil: PupilRow & { nameKey: string },
  now: number,
): Promise<PupilRow | undefined> {
  const ofPlayer = sql`set_id = ${set} AND player = ${player}`;
  const isThem = sql`${ofPlayer} AND name_key = ${pupil.nameKey}`;
  const latest = sql`(SELECT max(${now}, coalesce(max(joined_at), 0) + 1) FROM pupils WHERE ${ofPlayer})`;
  return firstRow(
    db,
    sql`UPDATE pupils SET joined_at = ${latest} WHERE ${isThem}`,
    sql`INSERT INTO pupils SELECT id, ${player}, ${pupil.nameKey}, ${pupil.name}, ${pupil.id}, ${latest} FROM sets
        WHERE id = ${set} AND NOT closed AND ${isActive(player)} AND NOT EXISTS (SELECT 1 FROM pupils WHERE ${isThem})
          AND (SELECT count(*) FROM pupils WHERE set_id = ${set}) < ${MOST_PUPILS}`,
    sql`SELECT id, name FROM pupils WHERE ${isThem}`,
  );
}

export type Sender = { maker: string; name: string | null };

const senderOf = (challenge: string): Sql =>
  sql`SELECT maker, name FROM sets LEFT JOIN players ON players.id = maker WHERE code = ${challenge}`;

/** A challenge from before makers were recorded has no sender. */
export const findSender = (db: Database, challenge: string): Promise<Sender | undefined> =>
  firstRow(db, senderOf(challenge));

/** Lists a player's attempt at a challenge for its maker. A popular challenge is played on beyond the list's end. */
export const noteAttempt = (
  db: Database,
  challenge: string,
  player: string,
  game: string,
  now: number,
): Promise<Sender | undefined> =>
  firstRow(
    db,
    sql`INSERT OR IGNORE INTO pupils SELECT id, ${player}, '', NULL, ${game}, ${now} FROM sets
        WHERE code = ${challenge} AND maker <> ${player} AND ${isActive(player)}
          AND (SELECT count(*) FROM pupils WHERE set_id = sets.id) < ${MOST_PUPILS}`,
    senderOf(challenge),
  );

export const gamesOfPupil = (db: Database, set: string, player: string, pupil: string): Promise<PupilGame[]> =>
  rows(db, gamesOfPupils(sql`set_id = ${set} AND pupils.player = ${player} AND pupils.id = ${pupil}`));

export const readResults = (db: Database, set: string): Promise<[(PupilRow & Active)[], PupilGame[]]> =>
  transact<[PupilRow & Active, PupilGame]>(
    db,
    sql`SELECT pupils.id, coalesce(pupils.name, players.name) AS name, joined_at AS activeAt FROM pupils LEFT JOIN players ON players.id = player
        WHERE set_id = ${set} ORDER BY name_key, pupils.id`,
    gamesOfPupils(sql`set_id = ${set}`),
  );

/** Removes pupils with their games. A game at a challenge is its player's own, and stays. */
const dropPupils = (which: Sql): Sql[] => [
  sql`DELETE FROM games WHERE (player, id) IN (SELECT games.player, games.id FROM ${WITH_GAMES} WHERE ${which} AND pupils.name IS NOT NULL)`,
  sql`DELETE FROM pupils WHERE ${which}`,
];

const dropSets = (which: Sql): Sql[] => [
  ...dropPupils(sql`set_id IN (SELECT id FROM sets WHERE ${which})`),
  sql`DELETE FROM reports WHERE kind = 'set' AND target IN (SELECT id FROM sets WHERE ${which})`,
  sql`DELETE FROM sets WHERE ${which}`,
];

export async function deletePupil(db: Database, set: string, pupil: string): Promise<void> {
  await transact(db, ...dropPupils(sql`set_id = ${set} AND pupils.id = ${pupil}`));
}

export async function deleteSet(db: Database, id: string): Promise<void> {
  await transact(db, ...dropSets(sql`id = ${id}`));
}

/** For a player's deletion: the sets that they made, and their places in others'. */
export const eraseFromSets = (player: string): Sql[] => [
  ...dropSets(sql`maker = ${player}`),
  sql`DELETE FROM pupils WHERE player = ${player}`,
];

/** For a player's download. */
export const placesOf = (db: Database, player: string): Promise<{ title: string; name: string }[]> =>
  rows(
    db,
    sql`SELECT title, name FROM pupils JOIN sets ON sets.id = set_id WHERE player = ${player} AND NOT is_challenge`,
  );

export const findWord = (
  db: Database,
  set: string,
  index: number,
): Promise<(SetWord & { language: LanguageCode }) | undefined> =>
  firstRow(
    db,
    sql`SELECT language, words -> ${`$[${index}]`} ->> 'word' AS word, words -> ${`$[${index}]`} ->> 'hint' AS hint FROM sets WHERE id = ${set}`,
  );
