import { sql, type Sql } from "../../db/sql";
import { lossesIn, tally } from "../../results/store";

const TABLES = [sql`results`, sql`ladder`, sql`ladder_days`, sql`summaries`, sql`months`];

export const eraseFromLeaderboards = (player: string): Sql[] => [
  tally(-1, sql`SELECT board, day, score FROM results WHERE player = ${player} AND listed`),
  tally(-1, lossesIn(sql`player = ${player}`)),
  tally(-1, sql`SELECT board, month, points FROM ladder WHERE player = ${player}`),
  ...TABLES.map((table) => sql`DELETE FROM ${table} WHERE player = ${player}`),
];
