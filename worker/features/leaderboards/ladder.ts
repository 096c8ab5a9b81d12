import { earliestOpenMonth, monthBefore } from "../../common/days";
import { writeKey, type KeyColumns } from "../../common/leaderboard-key";
import { LISTED_PLAYERS } from "../../common/limits";
import { sql, transact, type Sql } from "../../db/sql";
import type { Variant } from "../../engine/games/variant";
import { playersIn, type Tally } from "../../results/store";
import type { Services } from "../../services/services";
import { publicName, type PublicName } from "./refs";

const PODIUM = 3;
const WINNERS_A_PAGE = 20;

type Climb = { points: number; days: number };
type Row<Name> = Climb & { player: string; name: Name };

/** What is shown of a winner who has deleted their data. */
const NAMELESS = { name: null, isYou: false, ref: null } as const;

export type Ladder = {
  month: string;
  entries: (PublicName & Climb & { rank: number })[];
  you: (Climb & { rank: number; of: number }) | null;
  /** It has no `winners` until it `isClosed`. `hasMore` says that they go on in the next page. */
  lastMonth: {
    month: string;
    isClosed: boolean;
    winners: ((PublicName | typeof NAMELESS) & Climb)[];
    hasMore: boolean;
  };
};

/** The rows of those who had a name when a month closed, and are not barred. The index takes only one bound on points. */
const contenders = (board: string | Sql, month: string | Sql, leastPoints: number | Sql): Sql =>
  sql`ladder AS rival INDEXED BY ladder_ranked LEFT JOIN players ON id = rival.player
      WHERE rival.named AND rival.board = ${board} AND rival.month = ${month} AND rival.points >= ${leastPoints} AND coalesce(named_in, '') <= rival.month`;

/** The winners are the first three contenders, and all who tie with the third. */
export function winnersOf(board: string | Sql, month: string | Sql): Sql {
  const third = sql`SELECT rival.points FROM ${contenders(board, month, 1)} ORDER BY rival.points DESC LIMIT 1 OFFSET ${PODIUM - 1}`;
  return contenders(board, month, sql`coalesce((${third}), 1)`);
}

/** Without a `page`, it has all of last month's winners. */
export async function ladder(
  services: Services,
  { variant, month, page }: { variant: Variant; month: string; page?: number },
  player = "",
): Promise<Ladder> {
  const before = monthBefore(month);
  const [columns, columnsBefore] = [
    writeKey({ kind: "ladder", variant, month }),
    writeKey({ kind: "ladder", variant, month: before }),
  ];
  const { board } = columns;
  const isClosed = before < earliestOpenMonth(services.now);
  const paged = page ? sql`LIMIT ${WINNERS_A_PAGE + 1} OFFSET ${(page - 1) * WINNERS_A_PAGE}` : sql``;
  const [top, tallies, [own], found] = await transact<[Row<string>, Tally, Climb, Row<string | null>]>(
    await services.database(),
    sql`SELECT player, name, points, days FROM ladder INDEXED BY ladder_ranked JOIN players ON id = player
        WHERE named AND board = ${board} AND month = ${month} AND points > 0 AND name IS NOT NULL ORDER BY points DESC LIMIT ${LISTED_PLAYERS}`,
    sql`SELECT score, players FROM tallies WHERE board = ${board} AND day = ${columns.day} AND players > 0`,
    sql`SELECT points, days FROM ladder WHERE player = ${player} AND board = ${board} AND month = ${month}`,
    sql`SELECT player, name, points, days FROM ${winnersOf(board, before)} AND ${isClosed} ORDER BY points DESC, player ${paged}`,
  );
  const rankOf = (points: number): number => 1 + playersIn(tallies, (other) => other > points);
  const show = async (at: KeyColumns, row: Row<string>): Promise<PublicName & Climb> => ({
    ...(await publicName(services, player, { ...at, ...row })),
    points: row.points,
    days: row.days,
  });
  const entries = await Promise.all(
    top.map(async (row) => ({ ...(await show(columns, row)), rank: rankOf(row.points) })),
  );
  const winners = await Promise.all(
    found
      .slice(0, page && WINNERS_A_PAGE)
      .map(async ({ name, ...row }) =>
        name === null ? { ...NAMELESS, points: row.points, days: row.days } : show(columnsBefore, { ...row, name }),
      ),
  );
  return {
    month,
    entries,
    you: own ? { ...own, rank: rankOf(own.points), of: playersIn(tallies) } : null,
    lastMonth: { month: before, isClosed, winners, hasMore: found.length > winners.length },
  };
}
