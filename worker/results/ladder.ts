import { monthOf } from "../common/days";
import { isShown } from "../db/conditions";
import { sql, type Sql } from "../db/sql";
import { dayIsIn, tally } from "./store";

/** One player's month on one ladder. */
export type Rung = { player: string; board: string; month: string };

/** A ranked free game as the ladder sees it. `points` is set once it is won. */
export type LadderGame = {
  player: string;
  board: string;
  day: string;
  id: string;
  isFirstGuess: boolean;
  points?: number;
};

export const daysOf = ({ player, board, month }: Rung): Sql =>
  sql`player = ${player} AND board = ${board} AND ${dayIsIn(month)}`;

/** Brings a month's row and the tallies into line with its days. It writes only what has changed. */
export function recountLadder(rung: Rung): Sql[] {
  const { player, board, month } = rung;
  const points = sql`(SELECT sum(iif(voided, 0, points)) FROM ladder_days WHERE ${daysOf(rung)})`;
  const days = sql`(SELECT count(*) FROM ladder_days WHERE ${daysOf(rung)})`;
  const theirs = sql`player = ${player} AND board = ${board} AND month = ${month}`;
  const moves = sql`${points} IS NOT (SELECT points FROM ladder WHERE ${theirs})`;
  return [
    tally(-1, sql`SELECT board, month, points FROM ladder WHERE ${theirs} AND ${moves}`),
    tally(1, sql`SELECT ${board} AS board, ${month} AS month, ${points} AS points WHERE ${moves}`),
    sql`INSERT OR REPLACE INTO ladder SELECT ${player}, ${board}, ${month}, ${points}, ${days}, ${isShown(player)} WHERE ${moves}`,
    sql`UPDATE ladder SET days = ${days} WHERE ${theirs} AND days <> ${days}`,
  ];
}

/** The statements for a move that may claim its day or earn points. They do nothing unless the move `counts`. */
export function fileLadder({ player, board, day, id, isFirstGuess, points }: LadderGame, counts: Sql): Sql[] {
  const claim = sql`INSERT OR IGNORE INTO ladder_days (player, board, day, game) SELECT ${player}, ${board}, ${day}, ${id} WHERE ${counts}`;
  const earn = sql`UPDATE ladder_days SET points = ${points ?? 0} WHERE player = ${player} AND board = ${board} AND day = ${day} AND game = ${id} AND ${counts}`;
  const writes = [...(isFirstGuess ? [claim] : []), ...(points ? [earn] : [])];
  return writes.length > 0 ? [...writes, ...recountLadder({ player, board, month: monthOf(day) })] : [];
}
