// What every kind of sanction has, and what they share.
import { isShown } from "../../../db/conditions";
import { sql, type Sql } from "../../../db/sql";
import type { Services } from "../../../services/services";
import { entryAt, type Entry } from "../../leaderboards/refs";
import { findPlayer } from "../../players/store";

/** An entry on a board, or a set. `name` says which of a player's names is meant. */
export type Subject = { ref?: string; set?: string; name?: string };

/** What is stored of a sanction. There is one for each `target`, and `label` is its `player`'s name or their set's title. */
export type Plan<Detail> = { target: string; player: string; label: string; detail: Detail };

/** `id` selects the sanction's. */
export type Case<Detail> = { id: Sql; target: string; detail: Detail };

/** The statements follow the sanction's being recorded, or struck out. They are safe to repeat. */
export type Procedure<Detail> = {
  plan(services: Services, subject: Subject): Promise<Plan<Detail> | undefined>;
  impose(sanction: Case<Detail>): Sql[];
  undo(sanction: Case<Detail>): Sql[];
};

export async function namedEntry(services: Services, { ref = "" }: Subject): Promise<Entry & { name: string }> {
  const entry = await entryAt(services, ref);
  return { ...entry, name: (await findPlayer(await services.database(), entry.player))?.name ?? "" };
}

/** Lists or unlists the results of each player that `who` selects, as they now deserve. */
export const relist = (who: Sql): Sql[] => [
  sql`UPDATE results SET named = NOT named WHERE player IN (${who}) AND listed AND named <> ${isShown(sql`results.player`)}`,
  sql`UPDATE ladder SET named = NOT named WHERE player IN (${who}) AND named <> ${isShown(sql`ladder.player`)}`,
];
