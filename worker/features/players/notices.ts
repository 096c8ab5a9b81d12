// Telling a player what the operator took from them. A notice comes until the page says that it was seen.
import type { Context } from "hono";
import type { KeyColumns } from "../../common/leaderboard-key";
import { rows, sql, transact, type Database } from "../../db/sql";
import type { AppEnv } from "../../http/context";
import { isFromFrame } from "./frames";
import { resumablePlayer } from "./identity";

const MOST_AT_ONCE = 10;

export type SanctionNotice = { id: number } & ({ kind: "name"; name: string } | ({ kind: "void" } & KeyColumns));

export type News = {
  /** There while the player has any that they have not seen. */
  notices?: SanctionNotice[];
  /** There while this browser can go back to who it was before a change of key. */
  canResume?: true;
};

async function noticesFor(db: Database, player: string): Promise<SanctionNotice[]> {
  const unseen = await rows<KeyColumns & { id: number; name: string | null }>(
    db,
    sql`SELECT id, name, detail ->> 'board' AS board, detail ->> 'day' AS day FROM sanctioned JOIN sanctions ON id = sanction
        WHERE sanctioned.player = ${player} AND NOT told ORDER BY sanction LIMIT ${MOST_AT_ONCE}`,
  );
  return unseen.map(({ id, name, ...key }) =>
    name === null ? { id, kind: "void", ...key } : { id, kind: "name", name },
  );
}

export async function newsFor(c: Context<AppEnv>): Promise<News> {
  const { services, player } = c.var;
  if (!player) return {};
  const db = await services.database();
  // Going back by choice is a recovery, which a frame does not have.
  const [notices, former] = await Promise.all([noticesFor(db, player), !isFromFrame(c) && resumablePlayer(c)]);
  return { ...(notices.length > 0 && { notices }), ...(former && { canResume: true }) };
}

export async function markSeen(db: Database, id: number, player = ""): Promise<void> {
  await transact(db, sql`UPDATE sanctioned SET told = 1 WHERE player = ${player} AND sanction = ${id} AND NOT told`);
}
