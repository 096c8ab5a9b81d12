// Keeps one client from spending a day's D1 quota in fewer than 10,000 requests. Costs are in rows read.
import type { Context, MiddlewareHandler, Next } from "hono";
import { addDays, dayAt } from "../common/days";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { withoutStorage } from "../db/faults";
import { firstRow, oneOf, sql, transact } from "../db/sql";
import { derivedId } from "../keys/keys";
import type { Services } from "../services/services";
import type { AppEnv } from "./context";
import { tooManyRequests } from "./guards";

/** The free plan allows 50 rows read for each row written. */
const WRITE = 50;
/** What a request may cost for nothing. 10,000 of them and every allowance come to less than the quota. */
const FREE = 300;

/** What a day's requests of each kind may cost above that, and how much a dear one may turn out to take. */
const ALLOWANCES = {
  download: { daily: 100_000, dearest: 35_000 },
  groups: { daily: 300_000, dearest: 2000 },
  results: { daily: 1_250_000, dearest: 100_000 },
  joining: { daily: 100_000, dearest: 300 },
  challenges: { daily: 100_000, dearest: 300 },
};

type Kind = keyof typeof ALLOWANCES;

/** Each client's unfinished requests in this isolate. Without it, a burst would all pass before any was charged. */
const underWay = new Map<string, number>();

function count(clients: string[], change: 1 | -1): void {
  for (const client of clients) {
    const requests = (underWay.get(client) ?? 0) + change;
    if (requests > 0) underWay.set(client, requests);
    else underWay.delete(client);
  }
}

/** A player can change their address, and an address its player, so both are charged. */
function clientsOf(c: Context<AppEnv>, kind: Kind): Promise<string[]> {
  const names = [c.req.header("CF-Connecting-IP"), c.var.player].filter(Boolean);
  return Promise.all(names.map((name) => derivedId(c.var.services.newestKeys.salt, `${kind}:${name}`)));
}

function usedUp(now: number): Failure {
  const seconds = Math.ceil((Date.parse(addDays(dayAt(now), 1)) - now) / 1000);
  const reason = msg(
    "This has been asked for too often today, by you or from your network. Try again in {hours, plural, one {an hour} other {# hours}}.",
    { hours: Math.ceil(seconds / 3600) },
  );
  return new Failure("rate_limited", reason, {}, seconds);
}

async function serve(c: Context<AppEnv>, next: Next, kind: Kind, clients: string[], others: number): Promise<void> {
  const { database, rowCounts, now } = c.var.services;
  const [db, today] = [await database(), dayAt(now)];
  const allowance = ALLOWANCES[kind].daily * (Number(c.env.ALLOWANCE_SCALE) || 1);
  const { spent } = (await firstRow<{ spent: number }>(
    db,
    sql`SELECT coalesce(max(spent), 0) AS spent FROM spending WHERE day = ${today} AND client IN ${oneOf(clients)}`,
  ))!;
  if (spent >= allowance) throw usedUp(now);
  if (spent + others * ALLOWANCES[kind].dearest >= allowance) throw tooManyRequests();

  await next();
  const excess = rowCounts.read + WRITE * rowCounts.written - FREE;
  if (excess <= 0) return;
  // Unlike other transactions, this counts twice if it is repeated. That costs the client one request.
  const charge = (client: string) =>
    sql`INSERT INTO spending VALUES (${today}, ${client}, ${excess + WRITE * clients.length})
        ON CONFLICT DO UPDATE SET spent = spent + excluded.spent`;
  await transact(db, ...clients.map(charge)).catch(withoutStorage);
}

/** For a route whose cost grows with what is stored. */
export const rationed =
  (kind: Kind): MiddlewareHandler<AppEnv> =>
  async (c, next) => {
    const clients = await clientsOf(c, kind);
    if (clients.length === 0) return next();
    const others = Math.max(...clients.map((client) => underWay.get(client) ?? 0));
    count(clients, 1);
    const serving = serve(c, next, kind, clients, others).finally(() => count(clients, -1));
    // A client that hangs up must still be charged.
    c.var.services.defer(Promise.allSettled([serving]));
    await serving;
  };

export async function forgetSpending(services: Services): Promise<void> {
  await transact(await services.database(), sql`DELETE FROM spending WHERE day < ${dayAt(services.now)}`);
}
