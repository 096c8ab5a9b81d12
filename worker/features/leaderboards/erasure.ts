import { earliestOpenMonth } from "../../common/days";
import { sql, type Sql } from "../../db/sql";
import { lossesIn, tally } from "../../results/store";
import { winnersOf } from "./ladder";

const TABLES = [sql`results`, sql`ladder`, sql`ladder_days`, sql`summaries`, sql`months`];

export const eraseFromLeaderboards = (player: string, now: number): Sql[] => [
  // A closed month's winner keeps their place, under an id that is nobody's.
  sql`UPDATE ladder SET player = 'deleted:' || hex(randomblob(16)) WHERE player = ${player} AND month < ${earliestOpenMonth(now)}
        AND EXISTS (SELECT 1 FROM ${winnersOf(sql`ladder.board`, sql`ladder.month`)} AND rival.points = ladder.points AND rival.player = ${player})`,
  tally(-1, sql`SELECT board, day, score FROM results WHERE player = ${player} AND listed`),
  tally(-1, lossesIn(sql`player = ${player}`)),
  tally(-1, sql`SELECT board, month, points FROM ladder WHERE player = ${player}`),
  ...TABLES.map((table) => sql`DELETE FROM ${table} WHERE player = ${player}`),
];
