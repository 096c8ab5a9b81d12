// How the table of a set's maker learns which of its rows to read again.
import { MOST_PUPILS } from "../common/limits";
import { sql, type Sql } from "../db/sql";

/** The rest of a game's id is its word's index. */
export const PUPIL_ID_LENGTH = 30;

export const attemptAt = (pupil: string, index: number): string =>
  pupil + index.toString(16).padStart(32 - PUPIL_ID_LENGTH, "0");

/** A change is announced for `seconds`, so that one word's end and the next one's start cost one write between them. */
const NOTICE = { seconds: 10, renewedAt: 3 };

/** For `pupils.changing_until`. */
export const ANNOUNCED = sql`unixepoch() + ${NOTICE.seconds}`;

/** Tells the maker's table that a pupil's game begins or ends. */
export const announceGame = (set: string, { player, id }: { player: string; id: string }): Sql =>
  sql`UPDATE pupils SET changing_until = ${ANNOUNCED}
      WHERE set_id = ${set} AND player = ${player} AND id = ${id.slice(0, PUPIL_ID_LENGTH)} AND changing_until < unixepoch() + ${NOTICE.renewedAt}`;

/** Whether a row of `pupils` is shown. Release 1.0.0 stored one for whoever opened a challenge, with a move or not. */
export const isListed = (isChallenge: Sql | boolean): Sql =>
  sql`(NOT ${isChallenge} OR EXISTS (SELECT 1 FROM games WHERE games.player = pupils.player AND games.id = pupils.id
                                    AND (turn > 0 OR status <> 'playing')))`;

/** Lists a game for its challenge's maker, if its first move `counts`. A popular one is played on beyond the list's end. */
export const listAttempt = (
  challenge: string,
  { player, id }: { player: string; id: string },
  now: number,
  counts: Sql,
): Sql =>
  sql`INSERT OR IGNORE INTO pupils (set_id, player, name_key, id, joined_at, changing_until)
      SELECT id, ${player}, '', ${id}, ${now}, ${ANNOUNCED} FROM sets
      WHERE code = ${challenge} AND NOT deleted AND maker <> ${player} AND ${counts}
        AND (SELECT count(*) FROM pupils WHERE set_id = sets.id) < ${MOST_PUPILS}`;
