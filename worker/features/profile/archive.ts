import { addDays, boundsOf, FIRST_DAY, phaseOf, puzzleNumber } from "../../common/days";
import { boardColumn, setBoardColumn } from "../../common/leaderboard-key";
import type { Status } from "../../engine/games/contract";
import { type Variant } from "../../engine/games/variant";
import { settleArchive } from "../../referees/archive";
import { archivedBetween } from "../../referees/archive/store";
import { gameStandings } from "../../referees/d1/store";
import { resultsOf } from "../../results/store";
import type { Services } from "../../services/services";
import { attemptId, setDailyId } from "../play/attempts";
import { puzzlesIn } from "../sets/calendar/store";

/** `status` and `score` are of the best game. `id` is of the unfinished one, or else the best, if it was kept. */
export type ArchiveDay = {
  day: string;
  number: number;
  ranked: boolean;
  status: Status | "new";
  score: number | null;
  id: string | null;
};

type Attempt = { id?: string; status: Status; score: number };

const BEST_FIRST: Status[] = ["won", "playing", "lost"];

function summarise(attempts: Attempt[]): Pick<ArchiveDay, "status" | "score" | "id"> {
  const ordered = attempts.toSorted(
    (a, b) => BEST_FIRST.indexOf(a.status) - BEST_FIRST.indexOf(b.status) || a.score - b.score,
  );
  const [best] = ordered;
  const opened = ordered.find(({ status }) => status === "playing") ?? ordered.find(({ id }) => id);
  return {
    status: best?.status ?? "new",
    score: best && best.status !== "playing" ? best.score : null,
    id: opened?.id ?? null,
  };
}

/** A month of one daily: its puzzles, where they are filed when played late, and the id of the attempt at each. */
type Series = { puzzles: { day: string; number: number }[]; board: string; idOn(day: string): Promise<string> };

export function archiveOf(services: Services, variant: Variant, month: string, player = ""): Promise<ArchiveDay[]> {
  const puzzles = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index))
    .filter((day) => day.startsWith(month) && day >= FIRST_DAY)
    .map((day) => ({ day, number: puzzleNumber(day) }));
  const idOn = (day: string): Promise<string> => attemptId(services, player, variant, day);
  return begunDays(services, { puzzles, board: boardColumn("archive", variant), idOn }, month, player);
}

export async function setArchiveOf(services: Services, set: string, month: string, player = ""): Promise<ArchiveDay[]> {
  const puzzles = await puzzlesIn(await services.database(), set, month);
  const idOn = (day: string): Promise<string> => setDailyId(services, player, set, day);
  return begunDays(services, { puzzles, board: setBoardColumn("setArchive", set), idOn }, month, player);
}

async function begunDays(
  services: Services,
  { puzzles, board, idOn }: Series,
  month: string,
  player: string,
): Promise<ArchiveDay[]> {
  const days = puzzles.filter(({ day }) => phaseOf(day, services.now) !== "future");
  if (player) await settleArchive(services, player);
  const db = await services.database();
  const ids = await Promise.all(days.map(({ day }) => idOn(day)));
  const [from, to] = boundsOf(month);
  // Version 1 kept an archive game's result, and not the game.
  const [dailies, archived, results] = await Promise.all([
    gameStandings(db, player, ids),
    archivedBetween(db, player, board, from, to),
    resultsOf(db, player, [board], from, to),
  ]);
  return days.map(({ day, number }, index) => {
    const attempts: Attempt[] = [
      ...dailies.filter(({ id, turn, status }) => id === ids[index] && (turn > 0 || status !== "playing")),
      ...archived.filter((game) => game.day === day && (game.isBest || game.status === "playing")),
      ...results
        .filter((result) => result.day === day)
        .map(({ won, score }): Attempt => ({ status: won ? "won" : "lost", score })),
    ];
    return { day, number, ranked: phaseOf(day, services.now) === "live", ...summarise(attempts) };
  });
}
