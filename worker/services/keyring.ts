import { addDays, latestLiveDay } from "../common/days";
import { Failure } from "../common/failure";
import { msg, type Message } from "../common/message";
import { hasHistory } from "../db/conditions";
import { log } from "../db/faults";
import { firstRow, rows, sql, type Database, type Sql } from "../db/sql";
import { deriveKeys, randomId, type Keys } from "../keys/keys";
import type { Bindings } from "./bindings";

/** A key and the first daily that it deals. */
export type DatedKeys = Keys & { firstDay: string };

export type KeyRow = { id: string; firstDay: string; secret: string | null };

/** Isolates learn of changes as each date goes live, so the last moments before that are too late for one. */
const NOTICE_MS = 60_000;

/** The first date whose daily can still be changed. */
export const firstOpenDay = (now: number): string => addDays(latestLiveDay(now + NOTICE_MS), 1);

export const ALL_KEYS = sql`SELECT number, id, first_day AS firstDay, NULL AS secret FROM key_changes
                     UNION ALL SELECT 0, id, '', secret FROM game_key ORDER BY number DESC`;

export const configuredSecret = (env: Bindings): string | undefined => env.GAME_SECRET?.trim() || undefined;

/** The keys that the settings give, GAME_SECRET's first. A lone old secret may itself have commas in it. */
export function configuredKeys(env: Bindings): Promise<Keys[]> {
  const old = env.OLD_GAME_SECRETS ?? "";
  const secrets = [configuredSecret(env) ?? "", ...old.split(","), old].map((secret) => secret.trim());
  return Promise.all([...new Set(secrets)].filter(Boolean).map(deriveKeys));
}

function refuse(problem: Message): never {
  log("wrong_key", { problem: problem.id });
  throw new Failure("unavailable", msg("This site is set up wrongly, but nothing is lost. {problem}", { problem }));
}

export const refuseEarlierKey = (): never =>
  refuse(msg("GAME_SECRET is a key that has been replaced. Its operator must set the latest one."));

/** Without GAME_SECRET, the site makes a secret and keeps it. Another isolate may get there first. */
async function recordFirstKey(db: Database, offered?: Keys): Promise<KeyRow[]> {
  const generated = offered ? null : randomId() + randomId();
  const { id } = offered ?? (await deriveKeys(generated!));
  return rows(db, sql`INSERT OR IGNORE INTO game_key VALUES (1, ${id}, ${generated})`, ALL_KEYS);
}

/** Counting reads about ten rows for each. */
const MOST_COUNTED = 20_000;

/** The next player after `id` in any table that can hold a history, found by its index. No id sorts after "~". */
const NEXT_PLAYER = sql`min(coalesce((SELECT min(id) FROM players WHERE id > everyone.id), '~'),
                            coalesce((SELECT min(player) FROM games WHERE player > everyone.id), '~'),
                            coalesce((SELECT min(player) FROM results WHERE player > everyone.id), '~'),
                            coalesce((SELECT min(player) FROM archive_games WHERE player > everyone.id), '~'),
                            coalesce((SELECT min(player) FROM members WHERE player > everyone.id), '~'),
                            coalesce((SELECT min(maker) FROM sets WHERE maker > everyone.id), '~'),
                            coalesce((SELECT min(player) FROM pupils WHERE player > everyone.id), '~'))`;

/** Counts the players who have something to lose, so that the desk can say how many have yet to come back. */
const recordChange = (id: string, known: number, now: number): Sql =>
  sql`WITH RECURSIVE everyone (id) AS (
        SELECT '' UNION ALL SELECT ${NEXT_PLAYER} FROM everyone WHERE id < '~' LIMIT ${MOST_COUNTED + 1})
      INSERT OR IGNORE INTO key_changes (number, id, first_day, changed_at, players, counted_all)
      SELECT ${known}, ${id}, ${firstOpenDay(now)}, ${now},
             count(*) FILTER (WHERE id <> '' AND ${hasHistory(sql`everyone.id`)}), max(id) = '~' FROM everyone`;

/**
 * Every key that this database has been used with, the newest first. A GAME_SECRET that it has not seen becomes the
 * newest, but only while all the earlier ones can be had.
 */
export async function confirmKeys(env: Bindings, now: number, read: KeyRow[]): Promise<DatedKeys[]> {
  const secret = configuredSecret(env);
  const configured = await configuredKeys(env);
  const offered = secret ? configured[0] : undefined;
  let stored = read.length > 0 ? read : await recordFirstKey(env.DB, offered);

  const kept = stored.at(-1)!.secret;
  const available = kept ? [...configured, await deriveKeys(kept)] : configured;
  const keysFor = ({ id }: KeyRow): Keys | undefined => available.find((keys) => keys.id === id);
  if (!secret && !stored[0]!.secret)
    refuse(msg("GAME_SECRET is not set, but this database was used with one. Its operator must restore it."));
  if (!stored.every(keysFor))
    refuse(
      msg(
        "GAME_SECRET differs from a key that this database was used with, and OLD_GAME_SECRETS does not have that key. Its operator must restore or list it.",
      ),
    );
  if (offered && !stored.some(({ id }) => id === offered.id))
    stored = await rows<KeyRow>(env.DB, recordChange(offered.id, stored.length, now), ALL_KEYS);
  if (offered && stored[0]!.id !== offered.id) refuseEarlierKey();
  return stored.map((row) => ({ ...keysFor(row)!, firstDay: row.firstDay }));
}

/** The newest key's id as D1 has it now, and how many of the oldest keys no longer have their cookies exchanged. */
export const readExchange = async (db: Database): Promise<{ newest: string; refused: number }> =>
  (await firstRow(
    db,
    sql`SELECT (SELECT id FROM (${ALL_KEYS}) LIMIT 1) AS newest, (SELECT coalesce(max(number), 0) FROM key_changes WHERE ends_exchange) AS refused`,
  ))!;
