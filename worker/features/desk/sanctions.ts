import { Failure } from "../../common/failure";
import { nameKey } from "../../common/folding";
import { readKey, type KeyColumns } from "../../common/leaderboard-key";
import { msg } from "../../common/message";
import { isShown } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import { daysOf, recountLadder } from "../../results/ladder";
import { tally } from "../../results/store";
import type { Services } from "../../services/services";
import { entryAt, type Entry } from "../leaderboards/refs";
import { findPlayer } from "../players/store";
import { readCode } from "../sets/codes";

export const SANCTION_KINDS = ["name", "bar", "void", "close"] as const;
type Kind = (typeof SANCTION_KINDS)[number];

/** `label` is the name or title that it concerned. A voided result has its `board` and `day`. */
export type Sanction = {
  id: number;
  kind: Kind;
  label: string;
  madeAt: number;
  board: string | null;
  day: string | null;
};

export type SanctionRequest = { kind: Kind; ref?: string; set?: string };

/** What is stored of a sanction. It goes when its `player` deletes their data. */
type Plan<Detail> = { target: string; player: string | null; label: string; detail: Detail };

type Measure<Detail> = {
  plan(services: Services, db: Database, request: SanctionRequest): Promise<Plan<Detail> | undefined>;
  /** The statements that follow its being recorded, or struck out. They are safe to repeat. */
  follow(detail: Detail, isInForce: boolean): Sql[];
};

const LISTED = 200;

/** Lists or unlists the results of each `id` that `who` selects, as they now deserve. */
const relist = (who: Sql): Sql[] => [
  sql`UPDATE results SET named = NOT named WHERE player IN (${who}) AND listed AND named <> ${isShown(sql`results.player`)}`,
  sql`UPDATE ladder SET named = NOT named WHERE player IN (${who}) AND named <> ${isShown(sql`ladder.player`)}`,
];

async function namedEntry(
  services: Services,
  db: Database,
  { ref = "" }: SanctionRequest,
): Promise<Entry & { name: string }> {
  const entry = await entryAt(services, ref);
  return { ...entry, name: (await findPlayer(db, entry.player))?.name ?? "" };
}

/** The name is taken from all who have it, and nobody can take it again in any case or spacing. */
const hideName: Measure<{ holders: Record<string, string> }> = {
  async plan(services, db, request) {
    const { name } = await namedEntry(services, db, request);
    const holders = await rows<{ id: string; name: string }>(
      db,
      sql`SELECT id, name FROM players WHERE name = ${name} COLLATE NOCASE`,
    );
    const detail = { holders: Object.fromEntries(holders.map((holder) => [holder.id, holder.name])) };
    return name ? { target: nameKey(name), player: null, label: name, detail } : undefined;
  },
  follow({ holders }, isInForce) {
    const each = sql`json_each(${JSON.stringify(holders)}) AS holder`;
    return [
      isInForce
        ? sql`UPDATE players SET name = NULL FROM ${each} WHERE players.id = holder.key AND name = holder.value`
        : sql`UPDATE players SET name = holder.value FROM ${each} WHERE players.id = holder.key AND name IS NULL AND NOT retired`,
      ...relist(sql`SELECT key FROM ${each}`),
    ];
  },
};

const barPlayer: Measure<{ player: string }> = {
  async plan(services, db, request) {
    const { player, name } = await namedEntry(services, db, request);
    return { target: player, player, label: name, detail: { player } };
  },
  follow: ({ player }) => relist(sql`SELECT ${player}`),
};

const isLadder = (columns: KeyColumns): boolean => readKey(columns).kind === "ladder";

/** A result is told from a later one at the same place by when it ended. On a ladder, the month's points so far go. */
const voidResult: Measure<Entry & { endedAt: number }> = {
  async plan(services, db, request) {
    const { name, player, board, day } = await namedEntry(services, db, request);
    const found = await firstRow<{ endedAt: number }>(
      db,
      isLadder({ board, day })
        ? sql`SELECT 0 AS endedAt FROM ladder WHERE player = ${player} AND board = ${board} AND month = ${day}`
        : sql`SELECT ended_at AS endedAt FROM results WHERE player = ${player} AND board = ${board} AND day = ${day} AND won`,
    );
    const detail = found && { player, board, day, ...found };
    return detail && { target: JSON.stringify(detail), player, label: name, detail };
  },
  follow({ player, board, day, endedAt }, isInForce) {
    const rung = { player, board, month: day };
    if (isLadder({ board, day }))
      return [sql`UPDATE ladder_days SET voided = ${isInForce} WHERE ${daysOf(rung)}`, ...recountLadder(rung)];
    const changing = sql`player = ${player} AND board = ${board} AND day = ${day} AND ended_at = ${endedAt} AND listed = ${isInForce}`;
    return [
      tally(isInForce ? -1 : 1, sql`SELECT board, day, score FROM results WHERE ${changing}`),
      sql`UPDATE results SET listed = NOT listed, named = ${isShown(player)} WHERE ${changing}`,
      sql`DELETE FROM months WHERE player = ${player}`,
    ];
  },
};

const closeSet: Measure<object> = {
  async plan(_, db, { set = "" }) {
    const found = await firstRow<{ id: string; title: string; maker: string }>(
      db,
      sql`SELECT id, title, maker FROM sets WHERE (id = ${set} OR code = ${readCode(set)}) AND NOT is_challenge`,
    );
    return found && { target: found.id, player: found.maker, label: found.title, detail: {} };
  },
  // A set asks for itself whether it has been closed.
  follow: () => [],
};

const MEASURES: Record<Kind, Measure<unknown>> = { name: hideName, bar: barPlayer, void: voidResult, close: closeSet };

const SANCTION = sql`SELECT id, kind, label, made_at AS madeAt, detail ->> '$.board' AS board, detail ->> '$.day' AS day FROM sanctions`;

export const listSanctions = async (services: Services): Promise<Sanction[]> =>
  rows(await services.database(), sql`${SANCTION} ORDER BY id DESC LIMIT ${LISTED}`);

export async function impose(services: Services, request: SanctionRequest): Promise<Sanction> {
  const [db, { kind }] = [await services.database(), request];
  const plan = await MEASURES[kind].plan(services, db, request);
  if (!plan) throw new Failure("not_found", msg("That is no longer there. Reload the page."));
  const { target, player, label, detail } = plan;
  return (await firstRow(
    db,
    sql`INSERT OR IGNORE INTO sanctions (kind, target, player, label, detail, made_at)
        VALUES (${kind}, ${target}, ${player}, ${label}, ${JSON.stringify(detail)}, ${services.now})`,
    ...MEASURES[kind].follow(detail, true),
    sql`${SANCTION} WHERE kind = ${kind} AND target = ${target}`,
  ))!;
}

export async function undo(services: Services, id: number): Promise<void> {
  const db = await services.database();
  const found = await firstRow<{ kind: Kind; detail: string }>(
    db,
    sql`SELECT kind, detail FROM sanctions WHERE id = ${id}`,
  );
  if (found)
    await transact(
      db,
      sql`DELETE FROM sanctions WHERE id = ${id}`,
      ...MEASURES[found.kind].follow(JSON.parse(found.detail), false),
    );
}
