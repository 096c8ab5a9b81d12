// How pupils leave. One who has deleted their data has no name, and their own id in place of a player's.
import { everyBoard } from "../../common/leaderboard-key";
import { sql, transact, type Database, type Sql } from "../../db/sql";
import { ANNOUNCED, PUPIL_ID_LENGTH } from "../../results/set-table";
import { isOnDevice, isShared, rememberSharing } from "./device-pupils";
import { IS_THEIR_GAME } from "./pupil-store";

/** A full set has 100,000 games, and the free plan allows that many writes in a day. */
const GAMES_DELETED = { atOnce: 2000, hourly: 750 };

/** The record of a nameless pupil's game. */
export const NO_TURNS = '{"turns":[]}';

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
export const makeNameless = (which: Sql): Sql[] => [
  sql`UPDATE games SET player = substr(id, 1, ${PUPIL_ID_LENGTH}), record = ${NO_TURNS}, grid = '' WHERE ${areGamesOf(which)}`,
  sql`UPDATE pupils SET player = id, guest = iif(guest IS NULL, NULL, ''), name = NULL, name_key = '', shared = 0, changing_until = ${ANNOUNCED}
      WHERE ${which} AND name IS NOT NULL`,
];

/** One who has the device alone also loses their other rows in that set, from rooms. Otherwise those may be a namesake's. */
export async function erasePupil(db: Database, player: string, pupil: string): Promise<void> {
  const onDevice = isOnDevice(player);
  const setHadAlone = sql`SELECT set_id FROM pupils WHERE ${onDevice} AND id = ${pupil} AND NOT ${isShared(player)}`;
  const isThem = sql`${onDevice} AND (pupils.id = ${pupil} OR set_id IN (${setHadAlone}))`;
  await transact(db, rememberSharing(isThem), ...makeNameless(isThem));
}

/** For a player's deletion. Pupils who shared the cookie pass to `heir`, and one who had it alone becomes nameless. */
export function leaveSets(player: string, heir: string): Sql[] {
  const hasHeir = sql`EXISTS (SELECT 1 FROM players WHERE id = ${heir})`;
  const handedOn = sql`pupils.player = ${player} AND pupils.name IS NOT NULL AND ${hasHeir}`;
  return [
    sql`INSERT OR IGNORE INTO players (id, unclaimed) SELECT ${heir}, 1 WHERE ${isShared(player)}`,
    sql`UPDATE games SET player = ${heir}, record = json_set(record, '$.player', ${heir}) WHERE ${areGamesOf(handedOn)}`,
    sql`UPDATE pupils SET player = ${heir} WHERE ${handedOn}`,
    sql`UPDATE pupils SET guest = ${heir} WHERE guest = ${player} AND ${hasHeir}`,
    ...makeNameless(isOnDevice(player)),
    sql`DELETE FROM pupils WHERE player = ${player}`,
  ];
}
