import { latestLiveDay } from "../../common/days";
import { Failure } from "../../common/failure";
import { nameKey } from "../../common/folding";
import { msg } from "../../common/message";
import { isActive, isSanctioned } from "../../db/conditions";
import { firstRow, rows, sql, transact, type Database, type Sql } from "../../db/sql";
import type { Services } from "../../services/services";
import { entryAt, refOf } from "../leaderboards/refs";
import { requireSet } from "../sets/joining";
import { readWords, SIZE, wordsUpTo, type FiledWord } from "../sets/word-store";

const MOST_BY_ONE_PLAYER = 20;
const LISTED = { reported: 50, namesOfOne: 5, recentNames: 100 };

type Reported = { reports: number; latest: number };

/** `name` is the player's name now, and `ref` points at the entry that was reported last. */
type ReportedName = Reported & {
  kind: "name";
  ref: string;
  name: string | null;
  /** As they were reported, the most reported first. */
  names: string[];
  /** Those of `names` that are hidden. */
  hidden: string[];
  board: string;
  day: string;
  barred: boolean;
};

type ReportedSet = Reported & {
  kind: "set";
  set: string;
  title: string;
  isDaily: boolean;
  wordCount: number;
  /** Left out of a brief list. Like `wordCount`, it has only the days of a calendar that have begun. */
  words?: FiledWord[];
  closed: boolean;
};

export type Reports = {
  /** Most reported first. */
  reports: (ReportedName | ReportedSet)[];
  /** Newest first. */
  recentNames: { ref: string; name: string; namedAt: number; barred: boolean }[];
};

/** `what` selects a kind, a target, a name, a board and a day. A second report of the same thing replaces the first. */
async function file(services: Services, reporter: string, what: Sql): Promise<void> {
  const others = sql`(SELECT count(*) FROM reports WHERE reporter = ${reporter} AND kind <> 'word' AND target <> what.target)`;
  const row = await firstRow<{ isFiled: number }>(
    await services.database(),
    sql`INSERT OR REPLACE INTO reports SELECT kind, target, ${reporter}, name, board, day, ${services.now} FROM (${what}) AS what
        WHERE ${isActive(reporter)} AND ${others} < ${MOST_BY_ONE_PLAYER}`,
    sql`SELECT ${others} < ${MOST_BY_ONE_PLAYER} AS isFiled FROM (${what}) AS what`,
  );
  if (!row) throw new Failure("not_found", msg("That entry is no longer on the board. Reload the page."));
  if (!row.isFiled)
    throw new Failure(
      "forbidden",
      msg("You have {most} reports waiting, which is the most allowed.", { most: MOST_BY_ONE_PLAYER }),
    );
}

export async function reportName(services: Services, reporter: string, ref: string): Promise<void> {
  const { player, board, day } = await entryAt(services, ref);
  await file(
    services,
    reporter,
    sql`SELECT 'name' AS kind, id AS target, name, ${board} AS board, ${day} AS day FROM players WHERE id = ${player} AND name IS NOT NULL`,
  );
}

export async function reportSet(services: Services, reporter: string, code: string): Promise<void> {
  const { set } = await requireSet(services, code, "");
  await file(services, reporter, sql`SELECT 'set' AS kind, ${set.id} AS target, '' AS name, '' AS board, '' AS day`);
}

type NameRow = Reported & {
  player: string;
  name: string | null;
  names: string;
  board: string;
  day: string;
  barred: number;
};
type SetRow = Reported & {
  id: string;
  title: string;
  isDaily: number;
  wordCount: number;
  words: string | null;
  closed: number;
};
type RecentRow = { player: string; name: string; namedAt: number; barred: number };

async function hiddenAmong(db: Database, names: string[]): Promise<Set<string>> {
  const keys = JSON.stringify(Object.fromEntries(names.map((name) => [name, nameKey(name)])));
  const hidden = await rows<{ key: string }>(
    db,
    sql`SELECT key FROM json_each(${keys}) WHERE ${isSanctioned("name", sql`value`)}`,
  );
  return new Set(hidden.map(({ key }) => key));
}

export async function reportedWords(services: Services, set: string): Promise<FiledWord[]> {
  const row = await firstRow<{ words: string }>(
    await services.database(),
    sql`SELECT ${wordsUpTo(latestLiveDay(services.now))} AS words FROM sets WHERE id = ${set} AND EXISTS (SELECT 1 FROM reports WHERE kind = 'set' AND target = ${set})`,
  );
  if (!row) throw new Failure("not_found", msg("That is no longer there. Reload the page."));
  return readWords(row.words);
}

export async function listReports(services: Services, isBrief: boolean): Promise<Reports> {
  const db = await services.database();
  const begun = latestLiveDay(services.now);
  const daysBegun = sql`SELECT position + 1 FROM set_words WHERE set_id = sets.id AND day <= ${begun} ORDER BY day DESC LIMIT 1`;
  const reportedAs = sql`SELECT name FROM reports WHERE kind = 'name' AND target = reported
                         GROUP BY name ORDER BY count(*) DESC, max(reported_at) DESC LIMIT ${LISTED.namesOfOne}`;
  // Beside max(), a plain column comes from the latest report.
  const grouped = (kind: string): Sql =>
    sql`SELECT target AS reported, count(*) AS reports, max(reported_at) AS latest, board, day
        FROM reports WHERE kind = ${kind} GROUP BY target ORDER BY reports DESC, latest DESC LIMIT ${LISTED.reported}`;
  const [names, sets, recent] = await transact<[NameRow, SetRow, RecentRow]>(
    db,
    sql`SELECT reported AS player, reports, latest, board, day, name, ${isSanctioned("bar", sql`reported`)} AS barred,
               (SELECT json_group_array(name) FROM (${reportedAs})) AS names
        FROM (${grouped("name")}) JOIN players ON id = reported`,
    sql`SELECT id, reports, latest, title, first_day IS NOT NULL AS isDaily,
               iif(first_day IS NULL, ${SIZE}, coalesce((${daysBegun}), 0)) AS wordCount,
               iif(${isBrief}, NULL, ${wordsUpTo(begun)}) AS words,
               ${isSanctioned("close", sql`reported`)} AS closed FROM (${grouped("set")}) JOIN sets ON id = reported`,
    sql`SELECT id AS player, name, named_at AS namedAt, ${isSanctioned("bar", sql`players.id`)} AS barred FROM players
        WHERE named_at IS NOT NULL AND name IS NOT NULL ORDER BY named_at DESC LIMIT ${LISTED.recentNames}`,
  );
  const namesIn = (row: Pick<NameRow, "names">): string[] => JSON.parse(row.names);
  const hidden = await hiddenAmong(db, names.flatMap(namesIn));
  const reportedNames = names.map(async ({ player, ...row }): Promise<ReportedName> => ({
    ...row,
    kind: "name",
    ref: await refOf(services, { player, ...row }),
    names: namesIn(row),
    hidden: namesIn(row).filter((name) => hidden.has(name)),
    barred: Boolean(row.barred),
  }));
  const reportedSets = sets.map(({ id, ...row }): ReportedSet => ({
    ...row,
    kind: "set",
    set: id,
    isDaily: Boolean(row.isDaily),
    words: row.words === null ? undefined : readWords(row.words),
    closed: Boolean(row.closed),
  }));
  const recentNames = recent.map(async ({ player, ...row }) => ({
    ...row,
    ref: await refOf(services, { player, board: "", day: "" }),
    barred: Boolean(row.barred),
  }));
  return {
    reports: [...(await Promise.all(reportedNames)), ...reportedSets].toSorted(
      (a, b) => b.reports - a.reports || b.latest - a.latest,
    ),
    recentNames: await Promise.all(recentNames),
  };
}

export async function dismissReports(
  services: Services,
  { ref, set = "" }: { ref?: string; set?: string },
): Promise<void> {
  const [kind, target] = ref ? ["name", (await entryAt(services, ref)).player] : ["set", set];
  await transact(await services.database(), sql`DELETE FROM reports WHERE kind = ${kind} AND target = ${target}`);
}
