import { monthBefore, monthOf } from "../../common/days";
import { boardColumn } from "../../common/leaderboard-key";
import { pointsFor, type Mode } from "../../engine/games/variant";
import type { MonthTotals } from "../../results/months";
import type { Services } from "../../services/services";
import type { LanguageCode } from "../../words/languages";
import { monthsOfMembers } from "./store";

/** What a group competes in. */
export type Programme = { language: LanguageCode; dailies: Mode[] };

/** `member` is a member's id. `today` says, for each of the group's dailies, whether they have finished it. */
type Standing = { member: number; points: number; wins: number; rank: number; today: boolean[] };

export type Standings = {
  month: string;
  /** Most points first. */
  standings: Standing[];
  /** Those of today's members who had the most points, if anyone had any. */
  lastMonth: { month: string; winners: number[]; points: number };
};

async function tableFor(
  services: Services,
  group: string,
  { language, dailies }: Programme,
  day: string,
): Promise<Standing[]> {
  const rows = await monthsOfMembers(await services.database(), group, language, monthOf(day));
  const table = rows.map(({ member, totals: json }) => {
    const totals: MonthTotals = JSON.parse(json);
    const each = dailies.map((mode) => {
      const [wins, totalScore, days] = totals[boardColumn("daily", { ...mode, language })] ?? [0, 0, 0];
      return {
        wins,
        points: pointsFor(mode.game, wins, totalScore),
        finished: ((days >> (Number(day.slice(8)) - 1)) & 1) === 1,
      };
    });
    const sumOf = (figure: "wins" | "points"): number => each.reduce((sum, daily) => sum + daily[figure], 0);
    return { member, points: sumOf("points"), wins: sumOf("wins"), today: each.map((daily) => daily.finished) };
  });
  const ordered = table.toSorted((a, b) => b.points - a.points || a.member - b.member);
  return ordered.map((row) => ({ ...row, rank: 1 + ordered.findIndex((other) => other.points === row.points) }));
}

export async function standingsOf(
  services: Services,
  group: string,
  programme: Programme,
  today: string,
): Promise<Standings> {
  const [month, before] = [monthOf(today), monthBefore(monthOf(today))];
  const [standings, last] = await Promise.all(
    [today, `${before}-01`].map((day) => tableFor(services, group, programme, day)),
  );
  const points = last![0]?.points ?? 0;
  const winners = last!.filter((row) => row.rank === 1 && points > 0).map((row) => row.member);
  return { month, standings: standings!, lastMonth: { month: before, winners, points } };
}
