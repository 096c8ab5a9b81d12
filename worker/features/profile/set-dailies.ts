// A player's record at the dailies that others make. A streak counts puzzles, so a day with no word breaks none.
import { addDays } from "../../common/days";
import { setBoardColumn } from "../../common/leaderboard-key";
import { isSanctioned } from "../../db/conditions";
import { rows, sql, transact, type Sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import { gameStandings } from "../../referees/d1/store";
import { averageOf, RECENT_DAYS, type Stats } from "../../results/stats";
import type { Services } from "../../services/services";
import { setDailyId } from "../play/attempts";
import type { SetHead } from "../sets/store";

/** The latest played. Others are reached through their links. */
const LISTED = 12;

/** `status` is of today's puzzle, and null where there is none to play. */
export type PlayedDaily = Pick<SetHead, "code" | "title" | "game"> & {
  accent: string | null;
  status: Status | "new" | null;
};

/** As seen on the player's `today`. D1 adds the results up, so the Worker's work is the same for any number. */
export async function statsAtSet(services: Services, set: SetHead, today: string, player = ""): Promise<Stats> {
  const theirs = sql`results CROSS JOIN set_words ON set_id = ${set.id} AND set_words.day = results.day
                     WHERE player = ${player} AND board = ${setBoardColumn("setDaily", set.id)}`;
  const [[summed], recent] = await transact<
    [
      { played: number; won: number; scores: string; streak: number; bestStreak: number },
      { day: string; won: number; score: number },
    ]
  >(
    await services.database(),
    // A streak stands until a puzzle is lost, or its day is over. A phrase's game is scored otherwise, so it has no bar.
    sql`WITH played AS MATERIALIZED (SELECT position, won, score, game FROM ${theirs}),
        runs AS MATERIALIZED (
          SELECT count(*) AS length, max(position) AS last
          FROM (SELECT position, position - row_number() OVER (ORDER BY position) AS run FROM played WHERE won) GROUP BY run),
        due AS (SELECT position FROM set_words WHERE set_id = ${set.id} AND day < ${today} ORDER BY day DESC LIMIT 1)
        SELECT count(*) AS played, coalesce(sum(won), 0) AS won,
               (SELECT json_group_object(score, wins) FROM (
                  SELECT CAST(score AS TEXT) AS score, count(*) AS wins FROM played WHERE won AND game = ${set.game} GROUP BY score)) AS scores,
               (SELECT coalesce(max(length), 0) FROM runs) AS bestStreak,
               (SELECT coalesce(max(length), 0) FROM runs
                WHERE last = (SELECT max(position) FROM played) AND last >= coalesce((SELECT position FROM due), 0)) AS streak
        FROM played`,
    sql`SELECT results.day, won, score FROM ${theirs} AND results.day > ${addDays(today, -RECENT_DAYS)} AND results.day <= ${today}
          AND game = ${set.game} ORDER BY results.day`,
  );
  const { scores, ...totals } = summed!;
  const wins: Record<number, number> = JSON.parse(scores);
  const distribution = Array.from({ length: RULES[set.game].defaultLimit + 1 }, (_, score) => wins[score] ?? 0);
  return {
    ...totals,
    distribution,
    average: averageOf(distribution),
    recent: recent.map((result) => ({ ...result, won: Boolean(result.won) })),
  };
}

/** The sets where a player has a result of one kind, with its latest day. It steps from board to board along the index. */
function boardsOf(kind: "setDaily" | "setArchive", player: string): Sql {
  const prefix = setBoardColumn(kind, "");
  return sql`SELECT * FROM (
    WITH RECURSIVE found (name) AS (
      SELECT ${prefix} UNION ALL
      SELECT (SELECT min(board) FROM results WHERE player = ${player} AND board > name AND board < ${`${prefix}~`}) FROM found WHERE name IS NOT NULL)
    SELECT substr(name, ${prefix.length + 1}) AS played,
           (SELECT max(day) FROM results WHERE player = ${player} AND board = name) AS latest FROM found)`;
}

export async function playedDailies(services: Services, today: string, player = ""): Promise<PlayedDaily[]> {
  const db = await services.database();
  const sets = await rows<Omit<PlayedDaily, "status"> & { id: string; hasPuzzle: number; closed: number }>(
    db,
    sql`SELECT id, code, title, game, accent, closed, EXISTS (SELECT 1 FROM set_words WHERE set_id = id AND day = ${today}) AS hasPuzzle
        FROM (${boardsOf("setDaily", player)} UNION ALL ${boardsOf("setArchive", player)}) CROSS JOIN sets ON id = played
        WHERE NOT ${isSanctioned("close", sql`sets.id`)} GROUP BY id ORDER BY max(latest) DESC, title LIMIT ${LISTED}`,
  );
  if (sets.length === 0) return [];
  const ids = await Promise.all(sets.map(({ id }) => setDailyId(services, player, id, today)));
  const games = await gameStandings(db, player, ids);
  return sets.map(({ code, title, game, accent, hasPuzzle, closed }, place) => {
    const begun = games.find(({ id, turn, status }) => id === ids[place] && (turn > 0 || status !== "playing"));
    return { code, title, game, accent, status: begun?.status ?? (hasPuzzle && !closed ? "new" : null) };
  });
}
