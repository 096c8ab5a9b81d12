// All that is kept of a player, whole or in pages. A page has some of the whole's fields, and lists go on from page to page.
import { everyBoard } from "../../common/leaderboard-key";
import { rows, sql, type Sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import { RECORD_COLUMNS, unpack, type RecordColumns } from "../../referees/d1/packing";
import type { Services } from "../../services/services";
import { LANGUAGE_CODES } from "../../words/languages";
import { groupsOf } from "../groups/store";
import { isShared } from "../sets/device-pupils";
import { allSets, listSets, SETS_CURSOR } from "../sets/making";
import { awaitsSweep } from "../sets/pupil-erasure";
import { IS_THEIR_GAME } from "../sets/pupil-store";
import { profileOf, statsIn, type Viewpoint } from "./profile";

type Asker = Viewpoint & { services: Services; player: string };

/** `after` is where its next page starts, if it has one. */
type Slice = { items: object[]; after?: string };

/** One of the download's lists. Its first page comes after "". */
type List = { whole(asker: Asker): Promise<object[]>; page(asker: Asker, after: string): Promise<Slice> };

type Row = Record<string, string | number | null>;

type ListQuery<Columns> = {
  /** It ends in a WHERE clause. */
  select(player: string): Sql;
  /** The columns that an index orders a player's rows by, as SQL and as they are selected. */
  key: [Sql, ...(keyof Columns)[]];
  /** For the whole. */
  order: Sql;
  /** How many rows one request affords. */
  most: number;
  show?(row: Columns): object;
};

function listOf<Columns extends Row>({
  select,
  key: [key, ...names],
  order,
  most,
  show = (row) => row,
}: ListQuery<Columns>): List {
  return {
    whole: async ({ services, player }) =>
      (await rows<Columns>(await services.database(), sql`${select(player)} ORDER BY ${order}`)).map(show),
    async page({ services, player }, after) {
      const last = after.split("~");
      const bound = { text: names.map(() => "?").join(), values: names.map((_, place) => last[place] ?? "") };
      const found = await rows<Columns>(
        await services.database(),
        sql`${select(player)} AND (${key}) > (${bound}) ORDER BY ${key} LIMIT ${most}`,
      );
      return {
        items: found.map(show),
        after: found.length === most ? names.map((name) => found.at(-1)![name]).join("~") : undefined,
      };
    },
  };
}

const withTurns = (game: Row): object => ({ ...game, turns: JSON.parse(String(game.turns)) });

function spelledOut(game: RecordColumns): object {
  const { player: _player, openedOn: _openedOn, record: _record, ...columns } = game;
  const record = unpack(game);
  return { ...columns, grid: RULES[record.game].grid(record).join("\n"), turns: record.turns };
}

async function statsPage(asker: Asker, after: string): Promise<Slice> {
  const [language, later] = LANGUAGE_CODES.slice(LANGUAGE_CODES.findIndex((code) => code === after) + 1);
  if (!language) return { items: [] };
  const stats = await statsIn(asker.services, { day: asker.day, language }, asker.player);
  return { items: stats.map((entry) => ({ ...entry, language })), after: later && language };
}

// Pupils who share the cookie are not its player, so their places and games are left out.
const LISTS: Record<string, List> = {
  allStats: {
    page: statsPage,
    whole: async (asker) =>
      (await Promise.all(["", ...LANGUAGE_CODES].map((after) => statsPage(asker, after)))).flatMap(
        ({ items }) => items,
      ),
  },
  sets: {
    whole: ({ services, player }) => allSets(services, player),
    async page({ services, player }, after) {
      const { sets, next } = await listSets(services, player, SETS_CURSOR.test(after) ? after : undefined);
      return { items: sets, after: next ?? undefined };
    },
  },
  joinedSets: listOf<Row>({
    select: (player) =>
      sql`SELECT set_id AS "set", title, name FROM pupils CROSS JOIN sets ON sets.id = set_id
          WHERE player = ${player} AND name IS NOT NULL AND NOT ${isShared(player)}`,
    key: [sql`set_id`, "set"],
    order: sql`set_id`,
    most: 500,
    show: ({ title, name }) => ({ title, name }),
  }),
  roomGames: listOf<Row>({
    select: (player) =>
      sql`SELECT games.id, title, name, CAST(day AS INTEGER) AS "index", status, score, record ->> '$.turns' AS turns
          FROM pupils CROSS JOIN sets ON sets.id = set_id CROSS JOIN games ON ${IS_THEIR_GAME}
          WHERE guest = nullif(${player}, '') AND name IS NOT NULL AND NOT ${isShared(player)}`,
    key: [sql`games.id`, "id"],
    order: sql`games.id`,
    most: 200,
    show: withTurns,
  }),
  results: listOf<Row>({
    select: (player) =>
      sql`SELECT board, day, won, score, millis, strict, grid, listed FROM results WHERE player = ${player}`,
    key: [sql`board, day`, "board", "day"],
    order: sql`day, board`,
    most: 400,
  }),
  ladder: listOf<Row>({
    select: (player) => sql`SELECT board, day, game, points FROM ladder_days WHERE player = ${player}`,
    key: [sql`board, day`, "board", "day"],
    order: sql`day, board`,
    most: 500,
  }),
  games: listOf<RecordColumns & Row>({
    select: (player) =>
      sql`SELECT ${RECORD_COLUMNS}, day, score, first_move_at AS firstMoveAt, ended_at AS endedAt FROM games
          WHERE player = ${player} AND NOT (board LIKE ${everyBoard("set")} AND (${isShared(player)} OR ${awaitsSweep(player)}))`,
    key: [sql`id`, "id"],
    order: sql`opened_on, first_move_at`,
    most: 100,
    show: spelledOut,
  }),
  archiveGames: listOf<Row>({
    // One game may be kept as both the latest and the best.
    select: (player) =>
      sql`SELECT DISTINCT id, board, day, status, score, record ->> '$.turns' AS turns FROM archive_games WHERE player = ${player}`,
    key: [sql`id, status`, "id", "status"],
    order: sql`day`,
    most: 200,
    show: withTurns,
  }),
};

const NAMES = Object.keys(LISTS);

/** "LIST.AFTER". */
export const DOWNLOAD_CURSOR = new RegExp(`^(${NAMES.join("|")})\\..{0,200}$`);

async function opening({ services, player, ...viewpoint }: Asker): Promise<object> {
  const db = await services.database();
  const [profile, groups] = await Promise.all([profileOf(services, viewpoint, player), groupsOf(db, player)]);
  return { ...profile, groups: groups.map(({ id, name }) => ({ id, name })) };
}

export async function wholeDownload(asker: Asker): Promise<object> {
  const lists = NAMES.map(async (name) => [name, await LISTS[name]!.whole(asker)]);
  const [fields, entries] = await Promise.all([opening(asker), Promise.all(lists)]);
  return { ...fields, ...Object.fromEntries(entries) };
}

export async function downloadPage(asker: Asker, cursor?: string): Promise<{ data: object; next: string | null }> {
  if (!cursor) return { data: await opening(asker), next: `${NAMES[0]}.` };
  const name = cursor.slice(0, cursor.indexOf("."));
  const { items, after } = await LISTS[name]!.page(asker, cursor.slice(name.length + 1));
  const following = NAMES[NAMES.indexOf(name) + 1];
  return { data: { [name]: items }, next: after ? `${name}.${after}` : following ? `${following}.` : null };
}
