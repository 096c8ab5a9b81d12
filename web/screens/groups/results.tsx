import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DetailsPart } from "../../games/contract";
import { scoreText } from "../../games/modes";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import type { Labelled } from "./members";

export function TodayResults({ members, details }: { members: Labelled[]; details: DetailsPart }): VNode {
  const [isAgreed, setAgreed] = useState(false);
  const played = members
    .flatMap((member) => (member.week.at(-1) ? [{ member, result: member.week.at(-1)! }] : []))
    .toSorted((a, b) => Number(b.result.won) - Number(a.result.won) || a.result.score - b.result.score);
  if (played.length === 0) return <p class="card empty">{t("Nobody has finished today's puzzle yet.")}</p>;
  // Colours are clues to anyone who knows how a friend opens, and Hangman's count the word's letters.
  const hasColours = isAgreed || played.some(({ member }) => member.isYou);
  return (
    <>
      <ul class="grids">
        {played.map(({ member, result }) => (
          <li key={member.id} class="card">
            <p>
              <bdi>{member.label}</bdi> <b>{scoreText(result)}</b>
            </p>
            {hasColours && <details.Grid grid={result.grid} />}
          </li>
        ))}
      </ul>
      {!hasColours && (
        <div class="card empty">
          <p>{t("Colours could give you clues to a word that you have not finished.")}</p>
          <button onClick={() => setAgreed(true)}>{t("Show the colours")}</button>
        </div>
      )}
    </>
  );
}

export function WeekTable({ days, members }: { days: string[]; members: Labelled[] }): VNode {
  return (
    <>
      <table class="week card">
        <thead>
          <tr>
            <th>{t("Name")}</th>
            {days.map((day) => (
              <th key={day} aria-label={formatDay(day, { weekday: "long" })}>
                {formatDay(day, { weekday: "narrow" })}
              </th>
            ))}
            <th>{t("Wins")}</th>
            <th>{t("Total")}</th>
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.id} class={member.isYou ? "yours" : undefined}>
              <th scope="row">
                <bdi>{member.label}</bdi>
              </th>
              {member.week.map((result, day) => (
                <td key={day}>{result ? scoreText(result) : "·"}</td>
              ))}
              <td>{member.wins}</td>
              <td>{member.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t("The total adds up the winning scores. With equal wins, the lower total is ahead.")}</p>
    </>
  );
}
