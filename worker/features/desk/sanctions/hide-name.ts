import { nameKey } from "../../../common/folding";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../../db/sql";
import type { Services } from "../../../services/services";
import { namedEntry, relist, type Procedure } from "./procedure";

const KEYED_AT_ONCE = 500;
const SEARCHES_AN_HOUR = 3;

/**
 * Gives a `folded_name` to names that lack one and may have this one, and says whether there may be more. SQL cannot fold
 * accents, so beyond ASCII it only rules out names with a letter or digit that the key lacks.
 */
async function keyLikelyNames(db: Database, key: string, spelling: string): Promise<boolean> {
  const absent = [..."abcdefghijklmnopqrstuvwxyz0123456789"].filter((character) => !key.includes(character)).join("");
  const isSure = sql`(name = ${spelling}
    OR lower(replace(replace(replace(replace(replace(name, ' ', ''), '-', ''), '_', ''), '.', ''), char(39), '')) = ${key})`;
  const likely = await rows<{ id: string; name: string }>(
    db,
    sql`SELECT id, name FROM players
        WHERE folded_name IS NULL AND (${isSure} OR (name GLOB '*[^ -~]*' AND lower(name) NOT GLOB ${`*[${absent}]*`}))
        ORDER BY ${isSure} DESC LIMIT ${KEYED_AT_ONCE}`,
  );
  const keys = JSON.stringify(Object.fromEntries(likely.map(({ id, name }) => [id, nameKey(name)])));
  if (likely.length > 0)
    await transact(
      db,
      sql`UPDATE players SET folded_name = keyed.value FROM json_each(${keys}) AS keyed WHERE players.id = keyed.key AND folded_name IS NULL`,
    );
  return likely.length === KEYED_AT_ONCE;
}

const holdersIn = (sanction: Sql): Sql => sql`SELECT player FROM sanctioned WHERE sanction = ${sanction}`;

/** The name is taken from all who have it in any case, accents or spacing. While `isSearching`, older ones may remain. */
export const hideName: Procedure<{ isSearching: boolean }> = {
  async plan(services, subject) {
    const db = await services.database();
    const { player, board, day, name: present } = await namedEntry(services, subject);
    // They may have taken an innocent name since.
    const reported = await firstRow<{ name: string }>(
      db,
      sql`SELECT name FROM reports WHERE kind = 'name' AND target = ${player} AND board = ${board} AND day = ${day}
          ORDER BY reported_at DESC LIMIT 1`,
    );
    const label = subject.name ?? reported?.name ?? present;
    const target = nameKey(label);
    if (!target) return undefined;
    return { target, player, label, detail: { isSearching: await keyLikelyNames(db, target, label) } };
  },
  impose: ({ id, target, detail }) => [
    sql`UPDATE sanctions SET detail = ${JSON.stringify(detail)} WHERE id = ${id}`,
    sql`INSERT OR REPLACE INTO sanctioned (player, sanction, name)
        SELECT id, ${id}, name FROM players WHERE folded_name = ${target} AND name IS NOT NULL AND ${id} IS NOT NULL`,
    sql`UPDATE players SET name = NULL WHERE id IN (${holdersIn(id)}) AND folded_name = ${target} AND name IS NOT NULL`,
    ...relist(holdersIn(id)),
  ],
  undo: ({ id, target }) => [
    // Not to one who has had another name since, even if that is hidden too.
    sql`UPDATE players SET name = held.name, folded_name = ${target} FROM sanctioned AS held
        WHERE held.sanction = ${id} AND players.id = held.player AND players.name IS NULL
          AND NOT EXISTS (SELECT 1 FROM sanctioned WHERE player = held.player AND sanction > held.sanction AND name IS NOT NULL)`,
    ...relist(holdersIn(id)),
  ],
};

/** The hourly search for older spellings of hidden names that one request could not reach. */
export async function finishHiding(services: Services): Promise<void> {
  const db = await services.database();
  const unfinished = await rows<{ id: number; target: string; label: string }>(
    db,
    sql`SELECT id, target, label FROM sanctions WHERE kind = 'name' AND detail ->> 'isSearching' LIMIT ${SEARCHES_AN_HOUR}`,
  );
  for (const { id, target, label } of unfinished) {
    const detail = { isSearching: await keyLikelyNames(db, target, label) };
    // It may have been undone meanwhile.
    const inForce = sql`(SELECT id FROM sanctions WHERE id = ${id})`;
    await transact(db, ...hideName.impose({ id: inForce, target, detail }));
    if (detail.isSearching) return;
  }
}
