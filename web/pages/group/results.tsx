import type { VNode } from "preact";
import type { Group, Member } from "../../../worker/api";
import { scoreText } from "../../play/ending/share";
import { formatDay } from "../../text/locale";

const MARK_OF: Record<string, string> = { G: "correct", Y: "present", "-": "absent" };

export const nameOf = (member: Member): string => member.name ?? "Unnamed player";

function Grid({ rows }: { rows: string[] }): VNode {
  const marks = rows.map((row) => [...row].map((symbol) => MARK_OF[symbol]));
  return (
    <div class="grid" role="img" aria-label={marks.map((row) => row.join(" ")).join("; ") || "No guesses"}>
      {marks.map((row, index) => (
        <div key={index}>
          {row.map((mark, at) => (
            <i key={at} data-mark={mark} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function TodayResults({ members }: Group): VNode {
  const played = members
    .flatMap((member) => (member.week.at(-1) ? [{ member, result: member.week.at(-1)! }] : []))
    .toSorted((a, b) => Number(b.result.won) - Number(a.result.won) || a.result.score - b.result.score);
  if (played.length === 0) return <p class="card empty">Nobody has finished today's puzzle yet.</p>;
  return (
    <ul class="grids">
      {played.map(({ member, result }) => (
        <li key={member.id} class="card">
          <p>
            <bdi>{nameOf(member)}</bdi> <b>{scoreText(result)}</b>
          </p>
          <Grid rows={result.grid} />
        </li>
      ))}
    </ul>
  );
}

export function WeekTable({ days, members }: Group): VNode {
  return (
    <table class="week card">
      <thead>
        <tr>
          <th>Name</th>
          {days.map((day) => (
            <th key={day} aria-label={formatDay(day, { weekday: "long" })}>
              {formatDay(day, { weekday: "narrow" })}
            </th>
          ))}
          <th>Wins</th>
        </tr>
      </thead>
      <tbody>
        {members.map((member) => (
          <tr key={member.id} class={member.isYou ? "yours" : undefined}>
            <th scope="row">
              <bdi>{nameOf(member)}</bdi>
            </th>
            {member.week.map((result, day) => (
              <td key={day}>{result ? scoreText(result) : "·"}</td>
            ))}
            <td>{member.wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
