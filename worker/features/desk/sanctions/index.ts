import { Failure } from "../../../common/failure";
import { msg } from "../../../common/message";
import { isActive } from "../../../db/conditions";
import { firstRow, rows, sql, transact } from "../../../db/sql";
import type { Services } from "../../../services/services";
import { readCode } from "../../sets/codes";
import { hideName } from "./hide-name";
import { namedEntry, relist, type Case, type Procedure, type Subject } from "./procedure";
import { voidResult } from "./void-result";

export const SANCTION_KINDS = ["name", "bar", "void", "close"] as const;
type Kind = (typeof SANCTION_KINDS)[number];

/** `label` is the name or title that it concerned, or empty if there is none now. A voided result has its `board` and `day`. */
export type Sanction = {
  id: number;
  kind: Kind;
  label: string;
  madeAt: number;
  board: string | null;
  day: string | null;
};

const LISTED = 200;

const noLongerThere = (): Failure => new Failure("not_found", msg("That is no longer there. Reload the page."));

const relistTarget = ({ target }: Case<object>) => relist(sql`SELECT ${target}`);

const barPlayer: Procedure<object> = {
  async plan(services, subject) {
    const { player, name } = await namedEntry(services, subject);
    return { target: player, player, label: name, detail: {} };
  },
  impose: relistTarget,
  undo: relistTarget,
};

/** A set asks for itself whether it has been closed. */
const closeSet: Procedure<object> = {
  async plan(services, { set = "" }) {
    const found = await firstRow<{ id: string; title: string; maker: string }>(
      await services.database(),
      sql`SELECT id, title, maker FROM sets WHERE (id = ${set} OR code = ${readCode(set)}) AND NOT is_challenge`,
    );
    return found && { target: found.id, player: found.maker, label: found.title, detail: {} };
  },
  impose: () => [],
  undo: () => [],
};

const PROCEDURES: Record<Kind, Procedure<unknown>> = {
  name: hideName,
  bar: barPlayer,
  void: voidResult,
  close: closeSet,
};

const SANCTION = sql`SELECT id, kind, label, made_at AS madeAt, detail ->> '$.board' AS board, detail ->> '$.day' AS day FROM sanctions`;

export const listSanctions = async (services: Services): Promise<Sanction[]> =>
  rows(await services.database(), sql`${SANCTION} ORDER BY id DESC LIMIT ${LISTED}`);

export async function impose(services: Services, { kind, ...subject }: Subject & { kind: Kind }): Promise<Sanction> {
  const plan = await PROCEDURES[kind].plan(services, subject);
  if (!plan) throw noLongerThere();
  const { target, player, label, detail } = plan;
  const id = sql`(SELECT id FROM sanctions WHERE kind = ${kind} AND target = ${target})`;
  const sanction = await firstRow<Sanction>(
    await services.database(),
    sql`INSERT OR IGNORE INTO sanctions (kind, target, player, label, detail, made_at)
        SELECT ${kind}, ${target}, ${player}, ${label}, ${JSON.stringify(detail)}, ${services.now} WHERE ${isActive(player)}`,
    ...PROCEDURES[kind].impose({ id, target, detail }),
    sql`${SANCTION} WHERE id = ${id}`,
  );
  if (!sanction) throw noLongerThere();
  return sanction;
}

export async function undo(services: Services, id: number): Promise<void> {
  const db = await services.database();
  const found = await firstRow<{ kind: Kind; target: string; detail: string }>(
    db,
    sql`SELECT kind, target, detail FROM sanctions WHERE id = ${id}`,
  );
  if (!found) return;
  const { kind, target, detail } = found;
  await transact(
    db,
    sql`DELETE FROM sanctions WHERE id = ${id}`,
    ...PROCEDURES[kind].undo({ id: sql`${id}`, target, detail: JSON.parse(detail) }),
    sql`DELETE FROM sanctioned WHERE sanction = ${id}`,
  );
}
