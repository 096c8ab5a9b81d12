import { monthBefore } from "../../common/days";
import { boardColumn } from "../../common/leaderboard-key";
import { type Variant } from "../../engine/games/variant";
import type { Services } from "../../services/services";
import { publicNames, type Shown } from "./names";
import { playersIn, readLadder } from "./store";

type Climber = Shown & { points: number; days: number };

export type Ladder = {
  month: string;
  entries: (Climber & { rank: number })[];
  you: { points: number; days: number; rank: number; of: number } | null;
  /** Its first three named players. */
  lastMonth: { month: string; winners: Climber[] };
};

export async function ladder(services: Services, variant: Variant, month: string, player = ""): Promise<Ladder> {
  const board = boardColumn("ladder", variant);
  const [top, tallies, [own], winners] = await readLadder(await services.database(), board, month, player);
  const rankOf = (points: number): number => 1 + playersIn(tallies, (other) => other > points);
  const listed = [
    ...top.map((entry) => ({ ...entry, board, day: month })),
    ...winners.map((entry) => ({ ...entry, board, day: monthBefore(month) })),
  ];
  const names = await publicNames(services, player, listed);
  const climbers = listed.map(({ points, days }, index) => ({ ...names[index]!, points, days }));
  return {
    month,
    entries: climbers.slice(0, top.length).map((climber) => ({ ...climber, rank: rankOf(climber.points) })),
    you: own ? { ...own, rank: rankOf(own.points), of: playersIn(tallies) } : null,
    lastMonth: { month: monthBefore(month), winners: climbers.slice(top.length) },
  };
}
