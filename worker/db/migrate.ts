import create from "./migrations/0001_create.sql";
import sets from "./migrations/0002_sets.sql";
import standings from "./migrations/0003_standings.sql";
import desk from "./migrations/0004_desk.sql";
import thrift from "./migrations/0005_thrift.sql";
import plain from "./migrations/0006_plain.sql";
import pupils from "./migrations/0007_pupils.sql";
import winners from "./migrations/0008_winners.sql";
import notices from "./migrations/0009_notices.sql";
import returning from "./migrations/0010_returning.sql";
import rooms from "./migrations/0011_rooms.sql";
import spellings from "./migrations/0012_spellings.sql";
import calendars from "./migrations/0013_calendars.sql";
import acceptedWords from "./migrations/0014_accepted_words.sql";
import { firstRow, sql, transact, type Database } from "./sql";

/** Append only. Each file's statements end with a semicolon at the end of a line. */
const MIGRATIONS = [
  create,
  sets,
  standings,
  desk,
  thrift,
  plain,
  pupils,
  winners,
  notices,
  returning,
  rooms,
  spellings,
  calendars,
  acceptedWords,
];

async function appliedCount(db: Database): Promise<number> {
  const row = await firstRow<{ applied: number }>(
    db,
    sql`CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)`,
    sql`SELECT count(*) AS applied FROM migrations`,
  );
  return row!.applied;
}

/** Brings the schema up to date, since `wrangler deploy` creates the database but no tables. */
export async function migrate(db: Database): Promise<void> {
  for (let applied = await appliedCount(db); applied < MIGRATIONS.length; applied++) {
    const statements = MIGRATIONS[applied]!.replace(/^--.*/gm, "")
      .split(/;\s*$/m)
      .filter((text) => text.trim() !== "")
      .map((text) => ({ text, values: [] }));
    try {
      await transact(db, sql`INSERT INTO migrations VALUES (${applied + 1})`, ...statements);
    } catch (error) {
      // The number was taken if another isolate got there first, or if our own reply was lost.
      if ((await appliedCount(db)) <= applied) throw error;
    }
  }
}
