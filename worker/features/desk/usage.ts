import { addDays, dayAt } from "../../common/days";
import { boardColumn } from "../../common/leaderboard-key";
import { firstRow, rows, sizeOf, sql, transact, type Database, type Sql } from "../../db/sql";
import type { GameName } from "../../engine/games";
import { MODES } from "../../engine/games/variant";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type LanguageCode } from "../../words/languages";

const DAYS = 30;
const RATE_DAYS = 7;
const FREE_PLAN_BYTES = 500_000_000;
/** An empty database has a size too, which must not be charged to its first few games. */
const MOST_BYTES_A_GAME = 1200;
/** Counting reads every game, so above this many the counts are kept for a while. */
const LARGE = { games: 20_000, keptMs: 6 * 3_600_000 };

type Count = { players: number; games: number };

type CountRow = Count & { day: string | null; game: GameName | null; language: LanguageCode | null };

export type Usage = {
  countedAt: number;
  /** By the UTC date of a game's first move, oldest first. Unranked free play is not stored, so it is not counted. */
  days: (Count & { day: string; variants: (Count & { game: GameName; language: LanguageCode })[] })[];
  /** `daysLeft` is until the free plan's limit, at the rate of the last week's days, or null if nothing is being played. */
  database: { bytes: number; limit: number; bytesPerDay: number; daysLeft: number | null };
};

/** The variant of each `board` whose records are packed. */
const PACKED_VARIANTS = Object.fromEntries(
  LANGUAGE_CODES.flatMap((language) => MODES.map((mode) => ({ ...mode, language }))).flatMap((variant) =>
    (["daily", "open"] as const).map((kind) => [boardColumn(kind, variant), variant]),
  ),
);

/** A row for each day, one for each day, game and language, and one without a day for all games ever. */
function count(db: Database, since: string): Promise<CountRow[]> {
  // A challenge's or a set's key names no game, but its record, which is never packed, does.
  const recent = sql`SELECT player, board, record, first_move_at AS at FROM games WHERE at >= ${Date.parse(since)}
                     UNION ALL SELECT player, board, record, moved_at FROM archive_games WHERE NOT is_best AND moved_at >= ${Date.parse(since)}`;
  const field = (name: string): Sql => sql`iif(json_valid(record), record, variant.value) ->> ${name}`;
  return rows(
    db,
    sql`WITH variant AS MATERIALIZED (SELECT key, value FROM json_each(${JSON.stringify(PACKED_VARIANTS)})),
        played AS MATERIALIZED (
          SELECT player, date(at / 1000, 'unixepoch') AS day, ${field("game")} AS game,
                 coalesce(${field("language")}, ${DEFAULT_LANGUAGE}) AS language FROM (${recent}) LEFT JOIN variant ON key = board)
        SELECT day, game, language, count(DISTINCT player) AS players, count(*) AS games FROM played GROUP BY day, game, language
        UNION ALL SELECT day, NULL, NULL, count(DISTINCT player), count(*) FROM played GROUP BY day
        UNION ALL SELECT NULL, NULL, NULL, 0, count(*) FROM games`,
  );
}

const gamesEver = (counts: CountRow[]): number => counts.find((row) => row.day === null)!.games;

/** Counts are kept without their field names, or with many languages the row would be too long for a backup to restore. */
const toCells = ({ day, game, language, players, games }: CountRow) => [day, game, language, players, games] as const;

const fromCells = ([day, game, language, players, games]: ReturnType<typeof toCells>): CountRow => ({
  day,
  game,
  language,
  players,
  games,
});

async function countsAt(db: Database, since: string, now: number): Promise<{ countedAt: number; counts: CountRow[] }> {
  const kept = await firstRow<{ countedAt: number; counts: string }>(
    db,
    sql`SELECT counted_at AS countedAt, counts FROM usage_counts WHERE counted_at > ${now - LARGE.keptMs}`,
  );
  if (kept) return { ...kept, counts: JSON.parse(kept.counts).map(fromCells) };
  const counts = await count(db, since);
  if (gamesEver(counts) > LARGE.games)
    await transact(
      db,
      sql`INSERT OR REPLACE INTO usage_counts VALUES (1, ${now}, ${JSON.stringify(counts.map(toCells))})`,
    );
  return { countedAt: now, counts };
}

export async function usage(services: Services): Promise<Usage> {
  const db = await services.database();
  const since = addDays(dayAt(services.now), 1 - DAYS);
  const [{ countedAt, counts }, bytes] = await Promise.all([countsAt(db, since, services.now), sizeOf(db)]);
  const days = Array.from({ length: DAYS }, (_, index) => addDays(since, index)).map((day) => {
    const ofDay = counts.filter((row) => row.day === day);
    const total = ofDay.find((row) => row.game === null);
    const variants = ofDay.flatMap(({ game, language, players, games }) =>
      game && language ? [{ game, language, players, games }] : [],
    );
    return { day, players: total?.players ?? 0, games: total?.games ?? 0, variants };
  });

  // A new site's rate is over the days since it was first played.
  const lastWeek = days.slice(
    Math.max(
      DAYS - RATE_DAYS,
      days.findIndex((day) => day.games > 0),
    ),
  );
  const gamesPerDay = lastWeek.reduce((sum, day) => sum + day.games, 0) / lastWeek.length;
  const bytesPerDay = Math.round(gamesPerDay * Math.min(MOST_BYTES_A_GAME, bytes / gamesEver(counts)));
  const daysLeft = bytesPerDay > 0 ? Math.max(0, Math.floor((FREE_PLAN_BYTES - bytes) / bytesPerDay)) : null;
  return { countedAt, days, database: { bytes, limit: FREE_PLAN_BYTES, bytesPerDay, daysLeft } };
}
