import { sql, type Sql } from "../../db/sql";

export const eraseFromDesk = (player: string): Sql[] => [
  sql`DELETE FROM reports WHERE reporter = ${player} OR (kind = 'name' AND target = ${player})`,
  ...[sql`key_exchanges`, sql`recent_names`, sql`sanctions`].map(
    (table) => sql`DELETE FROM ${table} WHERE player = ${player}`,
  ),
];
