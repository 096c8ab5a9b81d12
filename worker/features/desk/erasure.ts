import { sql, type Sql } from "../../db/sql";

/** A hidden name stays refused by its key, and is labelled as someone else spelled it, or not at all. */
export const eraseFromDesk = (player: string): Sql[] => [
  sql`DELETE FROM reports WHERE reporter = ${player} OR (kind = 'name' AND target = ${player})`,
  sql`UPDATE sanctions SET player = nullif(player, ${player}),
        label = coalesce((SELECT name FROM sanctioned WHERE sanction = sanctions.id AND player <> ${player}), '')
      WHERE kind = 'name' AND (player = ${player} OR id IN (SELECT sanction FROM sanctioned WHERE player = ${player}))`,
  ...[sql`key_exchanges`, sql`sanctioned`, sql`sanctions`].map(
    (table) => sql`DELETE FROM ${table} WHERE player = ${player}`,
  ),
];
