import type { D1Database } from "@cloudflare/workers-types";
import { pause, StorageError } from "./faults";

export type Database = Pick<D1Database, "prepare" | "batch">;

type Value = string | number | boolean | null;

export type Sql = { text: string; values: (string | number | null)[] };

/** Builds a statement. Values are always bound; only another `sql` fragment is spliced in as text. */
export function sql(strings: TemplateStringsArray, ...parts: (Value | Sql)[]): Sql {
  const statement: Sql = { text: strings[0]!, values: [] };
  for (const [index, part] of parts.entries()) {
    const fragment =
      typeof part === "object" && part !== null
        ? part
        : { text: "?", values: [typeof part === "boolean" ? Number(part) : part] };
    statement.text += fragment.text + strings[index + 1];
    statement.values.push(...fragment.values);
  }
  return statement;
}

export const oneOf = (values: string[]): Sql => ({ text: `(${values.map(() => "?").join()})`, values });

const TRANSIENT_ERROR =
  /Network connection lost|storage caused object to be reset|reset because its code was updated|transient issue on remote node/;
const RETRY_DELAYS_MS = [25, 150];

/**
 * Runs statements as one transaction in one round trip, and returns the rows of each.
 * A failed attempt may have committed, so every transaction must be safe to repeat.
 */
export async function transact<Rows extends unknown[] = unknown[]>(
  db: Database,
  ...statements: Sql[]
): Promise<{ [Index in keyof Rows]: Rows[Index][] }> {
  for (let attempt = 0; ; attempt++) {
    try {
      const replies = await db.batch(statements.map(({ text, values }) => db.prepare(text).bind(...values)));
      return replies.map((reply) => reply.results) as { [Index in keyof Rows]: Rows[Index][] };
    } catch (error) {
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined || !TRANSIENT_ERROR.test(String(error))) throw new StorageError("d1", error);
      await pause(delay * (1 + Math.random()));
    }
  }
}

/** The rows of the last statement of a transaction. */
export const rows = async <Row>(db: Database, ...statements: Sql[]): Promise<Row[]> =>
  (await transact<Row[]>(db, ...statements)).at(-1)!;

export const firstRow = async <Row>(db: Database, ...statements: Sql[]): Promise<Row | undefined> =>
  (await rows<Row>(db, ...statements))[0];

/** In bytes. */
export async function sizeOf(db: Database): Promise<number> {
  const [reply] = await db
    .batch([db.prepare("SELECT 1")])
    .catch((error) => Promise.reject(new StorageError("d1", error)));
  return reply!.meta.size_after;
}
