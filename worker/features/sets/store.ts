// Sets in D1.
import { MOST_SETS } from "../../common/limits";
import { isActive, isSanctioned } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { GameName } from "../../engine/games";
import { isListed } from "../../results/set-table";
import type { SetLanguage } from "../../words/languages";
import { dropPupils, leaveSets } from "./pupil-erasure";
import { pupilsIn, type Pupil } from "./pupil-store";
import { fileWords, SIZE, wordAt, type FiledWord } from "./word-store";

const LISTED_CHALLENGES = 100;

type Settings = {
  id: string;
  isChallenge: boolean;
  title: string;
  game: GameName;
  language: SetLanguage;
  anyGuess: boolean;
  /** A set that has one has a calendar, and is played as a daily. */
  firstDay?: string;
  accent?: string;
};

/** A set without its words, of which it has `size`. A challenge's `code` is its token. */
export type SetHead = Settings & {
  code: string;
  madeAt: number;
  closed: boolean;
  closedByOperator: boolean;
  size: number;
  lastDay?: string;
  revision?: string;
};

export type WordSet = SetHead & { words: FiledWord[] };

/** A line of the maker's list. Only a challenge, which has no title, has its `word`. */
export type SetSummary = SetHead & { players: number; word: string | null };

const HEAD = sql`id, code, is_challenge AS isChallenge, title, game, language, any_guess AS anyGuess, made_at AS madeAt, closed,
                 ${isSanctioned("close", sql`sets.id`)} AS closedByOperator,
                 ${SIZE} AS size, first_day AS firstDay, accent, revision,
                 (SELECT max(day) FROM set_words WHERE set_id = sets.id AND day IS NOT NULL) AS lastDay`;

const readHead = <Row extends SetHead>(row: Row): Row => ({
  ...row,
  isChallenge: Boolean(row.isChallenge),
  anyGuess: Boolean(row.anyGuess),
  closed: Boolean(row.closed || row.closedByOperator),
  closedByOperator: Boolean(row.closedByOperator),
  firstDay: row.firstDay ?? undefined,
  lastDay: row.lastDay ?? undefined,
  accent: row.accent ?? undefined,
  revision: row.revision ?? undefined,
});

/** Makes a set under the first of `codes` that is free. */
export async function insertSet(
  db: Database,
  set: Settings & { maker: string; words: FiledWord[] },
  codes: string[],
  now: number,
): Promise<{ code: string } | undefined> {
  const hasRoom = sql`(${set.isChallenge} OR (SELECT count(*) FROM sets WHERE maker = ${set.maker} AND is_challenge = 0) < ${MOST_SETS})`;
  const insert = (code: string): Sql =>
    sql`INSERT OR IGNORE INTO sets (id, code, maker, is_challenge, title, game, language, any_guess, words, made_at, first_day, accent, revision)
        SELECT ${set.id}, ${code}, ${set.maker}, ${set.isChallenge}, ${set.title}, ${set.game}, ${set.language}, ${set.anyGuess}, '[]', ${now},
               ${set.firstDay ?? null}, ${set.accent ?? null}, ${set.firstDay ? set.id : null}
        WHERE ${isActive(set.maker)} AND ${hasRoom}`;
  return firstRow(
    db,
    ...codes.map(insert),
    fileWords(
      sql`${JSON.stringify(set.words)}`,
      sql`sets.id = ${set.id} AND words = '[]' AND NOT deleted AND coalesce(revision, sets.id) = sets.id`,
    ),
    sql`SELECT code FROM sets WHERE id = ${set.id}`,
  );
}

export async function findOwnSet(db: Database, id: string, maker: string): Promise<SetHead | undefined> {
  const row = await firstRow<SetHead>(
    db,
    sql`SELECT ${HEAD} FROM sets WHERE id = ${id} AND maker = ${maker} AND NOT deleted`,
  );
  return row && readHead(row);
}

/** A set by its code, with the pupils that a player has been in it, the latest to join first. */
export async function findSet(
  db: Database,
  code: string,
  player: string,
): Promise<{ set?: SetHead; pupils: Pupil[]; isMaker: boolean }> {
  const isIt = sql`code = ${code} AND NOT is_challenge`;
  const [[row], pupils] = await transact<[SetHead & { maker: string }, Pupil]>(
    db,
    sql`SELECT ${HEAD}, maker FROM sets WHERE ${isIt}`,
    pupilsIn(sql`(SELECT id FROM sets WHERE ${isIt})`, player),
  );
  if (!row) return { pupils, isMaker: false };
  const { maker, ...head } = row;
  return { set: readHead(head), pupils, isMaker: maker === player };
}

/** Up to `most` of a maker's sets and latest challenges, newest first, from those that are older than `before`. */
export async function setsOf(
  db: Database,
  maker: string,
  before = { madeAt: Number.MAX_SAFE_INTEGER, id: "" },
  most = MOST_SETS + LISTED_CHALLENGES,
): Promise<SetSummary[]> {
  const latest = (isChallenge: boolean, listed: number): Sql =>
    sql`SELECT * FROM (SELECT id, made_at FROM sets WHERE maker = ${maker} AND is_challenge = ${isChallenge} AND NOT deleted
                       ORDER BY made_at DESC LIMIT ${listed})`;
  const summaries = await rows<SetSummary>(
    db,
    sql`SELECT ${HEAD}, (SELECT count(*) FROM pupils WHERE set_id = sets.id AND ${isListed(sql`is_challenge`)}) AS players,
               iif(is_challenge, ${wordAt(0)} ->> 'word', NULL) AS word
        FROM sets WHERE id IN (
          SELECT id FROM (${latest(false, MOST_SETS)} UNION ALL ${latest(true, LISTED_CHALLENGES)})
          WHERE (made_at, id) < (${before.madeAt}, ${before.id}) ORDER BY made_at DESC, id DESC LIMIT ${most})
        ORDER BY made_at DESC, id DESC`,
  );
  return summaries.map(readHead);
}

export async function updateSet(
  db: Database,
  id: string,
  { closed, correction }: { closed?: boolean; correction?: { index: number; hint: string } },
): Promise<void> {
  const correct = correction
    ? [
        fileWords(sql`words`, sql`sets.id = ${id}`),
        sql`UPDATE sets SET words = '[]' WHERE id = ${id} AND words <> '[]'`,
        sql`UPDATE set_words SET hint = ${correction.hint} WHERE set_id = ${id} AND position = ${correction.index}`,
      ]
    : [];
  await transact(
    db,
    sql`UPDATE sets SET closed = ${closed ?? null} WHERE id = ${id} AND closed <> ${closed ?? null}`,
    ...correct,
  );
}

export type Sender = { maker: string; name: string | null; deleted: number };

/** A challenge from before makers were recorded has no sender. */
export const findSender = (db: Database, challenge: string): Promise<Sender | undefined> =>
  firstRow(
    db,
    sql`SELECT maker, name, deleted FROM sets LEFT JOIN players ON players.id = maker WHERE code = ${challenge}`,
  );

function emptySets(which: Sql): Sql[] {
  const ids = sql`(SELECT id FROM sets WHERE ${which})`;
  return [
    ...dropPupils(sql`set_id IN ${ids}`),
    sql`DELETE FROM reports WHERE kind = 'set' AND target IN ${ids}`,
    sql`DELETE FROM set_words WHERE set_id IN ${ids}`,
  ];
}

export async function deleteSet(db: Database, id: string): Promise<void> {
  await transact(
    db,
    ...emptySets(sql`id = ${id}`),
    sql`DELETE FROM sets WHERE id = ${id} AND NOT is_challenge`,
    sql`UPDATE sets SET deleted = 1, words = '[]' WHERE id = ${id}`,
  );
}

/** For a player's deletion, before their games go: the sets that they made, and their places in others'. */
export const eraseFromSets = (player: string, heir: string): Sql[] => [
  ...emptySets(sql`maker = ${player}`),
  sql`DELETE FROM sets WHERE maker = ${player}`,
  ...leaveSets(player, heir),
];
