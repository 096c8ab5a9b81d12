import { earliestOpenMonth, monthBefore, monthOf } from "../../common/days";
import { boardColumn } from "../../common/leaderboard-key";
import { MODES, pointsFor, type Mode } from "../../engine/games/variant";
import type { MonthTotals } from "../../results/months";
import type { Services } from "../../services/services";
import type { LanguageCode } from "../../words/languages";
import { monthsOf, presentRoster, rosterAtClose, type GroupRow, type MemberMonth } from "./store";

/** What a group competes in. */
export type Programme = { language: LanguageCode; dailies: Mode[] };

type StoredProgramme = Pick<GroupRow, "language" | "dailies">;

/** `member` is a member's id. `today` says, for each of the group's dailies, whether they have finished it. */
type Standing = { member: number; points: number; wins: number; rank: number; today: boolean[] };

/** Those who had the most points, if anyone had any, once the month `isClosed`. They may have left, so `names` has theirs. */
type LastMonth = { month: string; isClosed: boolean; winners: number[]; names: (string | null)[]; points: number };

/** `standings` has the most points first. */
export type Standings = { month: string; standings: Standing[]; lastMonth: LastMonth };

export const programmeOf = ({ language, dailies }: StoredProgramme): Programme => ({
  language,
  dailies: dailies ? JSON.parse(dailies) : MODES,
});

function programmeAtClose(group: GroupRow, month: string): Programme {
  const past: Record<string, StoredProgramme> = JSON.parse(group.pastProgrammes);
  const until = Object.keys(past)
    .toSorted()
    .find((last) => last >= month);
  return programmeOf(until ? past[until]! : group);
}

/** Most points first. `days` has, for each daily, a bit for each day that was finished. */
function scored(rows: MemberMonth[], { language, dailies }: Programme) {
  const boards = dailies.map((mode) => boardColumn("daily", { ...mode, language }));
  return rows
    .map(({ member, name, totals: json }) => {
      const totals: MonthTotals = JSON.parse(json);
      const each = boards.map((board) => totals[board] ?? ([0, 0, 0] as const));
      return {
        member,
        name,
        points: each.reduce(
          (sum, [wins, totalScore], index) => sum + pointsFor(dailies[index]!.game, wins, totalScore),
          0,
        ),
        wins: each.reduce((sum, [wins]) => sum + wins, 0),
        days: each.map(([, , days]) => days),
      };
    })
    .toSorted((a, b) => b.points - a.points || a.member - b.member);
}

async function tableOn(services: Services, group: GroupRow, day: string): Promise<Standing[]> {
  const rows = await monthsOf(await services.database(), presentRoster(group.id), group.language, monthOf(day));
  const bit = 1 << (Number(day.slice(8)) - 1);
  let rank = 0;
  return scored(rows, programmeOf(group)).map(({ member, points, wins, days }, index, table) => {
    if (points !== table[index - 1]?.points) rank = index + 1;
    return { member, points, wins, rank, today: days.map((finished) => (finished & bit) !== 0) };
  });
}

/** They are counted afresh from the roster and the programme at its close, so that a voided result shows. */
async function winnersIn(services: Services, group: GroupRow, month: string): Promise<LastMonth> {
  const isClosed = month < earliestOpenMonth(services.now);
  const [db, programme] = [await services.database(), programmeAtClose(group, month)];
  const table = isClosed
    ? scored(await monthsOf(db, rosterAtClose(group.id, month), programme.language, month), programme)
    : [];
  const points = table[0]?.points ?? 0;
  const best = table.filter((row) => row.points === points && points > 0);
  return { month, isClosed, winners: best.map(({ member }) => member), names: best.map(({ name }) => name), points };
}

export async function standingsOf(services: Services, group: GroupRow, today: string): Promise<Standings> {
  const month = monthOf(today);
  const [standings, lastMonth] = await Promise.all([
    tableOn(services, group, today),
    winnersIn(services, group, monthBefore(month)),
  ]);
  return { month, standings, lastMonth };
}
