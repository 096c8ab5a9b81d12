import { oneOf, sql, type Sql } from "../db/sql";
import { dailyLeaderboards } from "../engine/games/variant";
import type { LanguageCode } from "../words/languages";
import { dayIsIn } from "./store";

/** For each daily's leaderboard: the listed wins, the sum of their scores, and a bit for each day that was finished. */
export type MonthTotals = Record<string, [wins: number, totalScore: number, days: number] | undefined>;

/** Works out a month for each `player` that `who` selects, so that a group's standings read one row a member. */
export const recountMonths = (who: Sql, language: LanguageCode, month: string): Sql =>
  sql`INSERT OR REPLACE INTO months
      SELECT who.player, ${language}, ${month}, (
        SELECT json_group_object(board, json_array(wins, total, days)) FROM (
          SELECT board, sum(listed) AS wins, sum(listed * score) AS total, sum(1 << (substr(day, 9) - 1)) AS days FROM results
          WHERE results.player = who.player AND board IN ${oneOf(dailyLeaderboards(language))} AND ${dayIsIn(month)}
          GROUP BY board))
      FROM (${who}) AS who`;

/** Keeps up a player's month after a daily, if any group shows it. */
export const fileMonth = (player: string, language: LanguageCode, month: string): Sql =>
  recountMonths(
    sql`SELECT ${player} AS player WHERE EXISTS (SELECT 1 FROM members WHERE player = ${player})
           OR EXISTS (SELECT 1 FROM months WHERE player = ${player} AND language = ${language} AND month = ${month})`,
    language,
    month,
  );
