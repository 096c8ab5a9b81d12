import { readKey } from "../../../common/leaderboard-key";
import { isActive } from "../../../db/conditions";
import { firstRow, oneOf, rows, sql, type Database, type Sql } from "../../../db/sql";
import { daysOf, recountLadder } from "../../../results/ladder";
import { fileResult, tally, type Ending } from "../../../results/store";
import type { Entry } from "../../leaderboards/refs";
import { namedEntry, type Procedure } from "./procedure";

/** All of a result, since a later win takes its row. An old void whose game is gone has no `millis`, and files nothing. */
type Win = Pick<Ending, "score" | "strict" | "grid"> & { endedAt: number; millis?: number };

/** On a ladder, the days that had earned points. A game still in progress is not among them. */
type Taken = Entry & (Win | { days: string[] });

const rungOf = ({ player, board, day }: Entry) => ({ player, board, month: day });

const resultAt = ({ player, board, day }: Entry): Sql => sql`player = ${player} AND board = ${board} AND day = ${day}`;

async function standingAt(db: Database, entry: Entry): Promise<Taken | undefined> {
  if (readKey(entry).kind === "ladder") {
    const earned = await rows<{ day: string }>(
      db,
      sql`SELECT day FROM ladder_days WHERE ${daysOf(rungOf(entry))} AND points > 0 AND NOT voided ORDER BY day`,
    );
    return earned.length > 0 ? { ...entry, days: earned.map(({ day }) => day) } : undefined;
  }
  const win = await firstRow<Win>(
    db,
    sql`SELECT ended_at AS endedAt, score, millis, strict, grid FROM results WHERE ${resultAt(entry)} AND listed`,
  );
  return win && { ...entry, ...win };
}

const markDays = (taken: Entry & { days: string[] }, voided: boolean): Sql[] => [
  sql`UPDATE ladder_days SET voided = ${voided} WHERE ${daysOf(rungOf(taken))} AND day IN ${oneOf(taken.days)}`,
  ...recountLadder(rungOf(taken)),
];

/** Groups work a player's months out again when they are next shown. */
const forgetMonths = ({ player }: Entry): Sql => sql`DELETE FROM months WHERE player = ${player}`;

export const voidResult: Procedure<Taken> = {
  async plan(services, subject) {
    const db = await services.database();
    const { name: label, ...entry } = await namedEntry(services, subject);
    const { player, board, day } = entry;
    const detail = await standingAt(db, entry);
    if (detail) return { target: JSON.stringify(detail), player, label, detail };
    // With nothing left to take, this repeats the last void.
    const last = await firstRow<{ target: string; detail: string }>(
      db,
      sql`SELECT target, detail FROM sanctions
          WHERE kind = 'void' AND player = ${player} AND detail ->> 'board' = ${board} AND detail ->> 'day' = ${day} ORDER BY id DESC LIMIT 1`,
    );
    return last && { target: last.target, player, label, detail: JSON.parse(last.detail) };
  },
  impose({ id, detail }) {
    const notify = sql`INSERT OR IGNORE INTO sanctioned (player, sanction) VALUES (${detail.player}, ${id})`;
    if ("days" in detail) return [notify, ...markDays(detail, true)];
    const standing = sql`${resultAt(detail)} AND ended_at = ${detail.endedAt} AND listed`;
    return [
      notify,
      tally(-1, sql`SELECT board, day, score FROM results WHERE ${standing}`),
      sql`UPDATE results SET listed = 0 WHERE ${standing}`,
      forgetMonths(detail),
    ];
  },
  undo({ detail }) {
    if ("days" in detail) return markDays(detail, false);
    // It is filed as when it was won, so the better of it and any later win stands.
    const millis = sql`(SELECT ${detail.millis ?? null} WHERE ${isActive(detail.player)})`;
    return [...fileResult({ ...detail, won: true, listed: true }, millis, detail.endedAt), forgetMonths(detail)];
  },
};
