// A room's results in the table of its host's set. They are rows of their own, apart from any that a pupil made alone.
import { dayAt } from "../../common/days";
import { writeKey } from "../../common/leaderboard-key";
import { MOST_PUPILS } from "../../common/limits";
import { sql, transact, type Sql } from "../../db/sql";
import type { Status } from "../../engine/games/contract";
import { ANNOUNCED, attemptAt } from "../../results/set-table";
import type { Services } from "../../services/services";
import { heirId } from "../players/heir";
import { makeNameless, NO_TURNS } from "./pupil-erasure";

/** `record` is JSON, with the turns. */
export type RoomResult = {
  set: string;
  index: number;
  pupil: string;
  player: string;
  name: string;
  /** As it was typed, if the room numbered it. */
  givenName?: string;
  status: Status;
  score: number;
  record: string;
  endedAt: number;
};

/**
 * A row's `player` is its own id, and its `guest` the player's, so no route takes the row for one that they joined
 * with the set's code. The first result at a word stands. A deletion that came before the round's end takes effect here.
 */
export async function fileRoomResults(services: Services, results: RoomResult[]): Promise<void> {
  const heirs = await Promise.all(results.map(({ player }) => heirId(services, player)));
  const filed = results.map((result, place) => ({
    ...result,
    heir: heirs[place],
    ...writeKey({ kind: "set", set: result.set, index: result.index }),
    id: attemptAt(result.pupil, result.index),
    lowerName: (result.givenName ?? result.name).toLowerCase(),
    openedOn: dayAt(result.endedAt),
  }));
  const each = sql`json_each(${JSON.stringify(filed)})`;
  const field = (name: keyof (typeof filed)[number]): Sql => sql`value ->> ${name}`;
  const isListed = sql`EXISTS (SELECT 1 FROM pupils WHERE set_id = ${field("set")} AND player = ${field("pupil")})`;
  const set = results[0]?.set ?? "";
  const isFiled = sql`set_id = ${set} AND pupils.player IN (SELECT ${field("pupil")} FROM ${each})`;
  const isOrphan = sql`${isFiled} AND EXISTS (SELECT 1 FROM players WHERE players.id = guest AND retired)`;
  await transact(
    await services.database(),
    sql`INSERT OR IGNORE INTO pupils (set_id, player, name_key, name, id, joined_at, guest)
        SELECT ${set}, ${field("pupil")}, ${field("lowerName")}, ${field("name")}, ${field("pupil")}, ${field("endedAt")}, ${field("player")}
        FROM ${each} WHERE EXISTS (SELECT 1 FROM sets WHERE sets.id = ${set}) AND NOT ${isListed}
        GROUP BY ${field("pupil")} LIMIT max(0, ${MOST_PUPILS} - (SELECT count(*) FROM pupils WHERE set_id = ${set}))`,
    sql`INSERT OR IGNORE INTO games (player, id, board, day, opened_on, record, strict, status, score, first_move_at, ended_at)
        SELECT ${field("pupil")}, ${field("id")}, ${field("board")}, ${field("day")}, ${field("openedOn")},
               iif(name IS NULL, ${NO_TURNS}, ${field("record")}), 'off', ${field("status")}, ${field("score")}, ${field("endedAt")}, ${field("endedAt")}
        FROM ${each} CROSS JOIN pupils ON set_id = ${set} AND player = ${field("pupil")}`,
    sql`UPDATE pupils SET guest = coalesce(
          (SELECT players.id FROM ${each} CROSS JOIN players ON players.id = ${field("heir")} WHERE ${field("player")} = guest), guest)
        WHERE ${isOrphan}`,
    ...makeNameless(isOrphan),
    sql`UPDATE pupils SET changing_until = ${ANNOUNCED} WHERE ${isFiled}`,
  );
}
