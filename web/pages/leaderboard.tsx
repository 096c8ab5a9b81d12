import type { VNode } from "preact";
import type { Leaderboard as Board } from "../../worker/api";
import { ApiError } from "../platform/api";
import { countOf, kindOf } from "../games/contract";
import { useApp } from "../state/app";
import { challengePath, dailyPath, slugOf } from "../games/modes";
import { Bars } from "../ui/bars";
import { Choice } from "../ui/choice";
import { FIRST_DAY, formatDay } from "../text/locale";
import { Loaded, useLoad } from "../widgets/load";
import { NameForm } from "../widgets/name-form";
import { Page } from "../ui/page";
import { ModeChoice, useQuery } from "../widgets/query";

function TopTen({ entries, unit }: { entries: Board["entries"]; unit: string }): VNode {
  const { clock } = useApp();
  const days = [...new Set(entries.map((entry) => entry.day))];
  return (
    <>
      {days.map((day) => (
        <table key={day} class="ranks card">
          <caption>{day === null ? "Everyone" : day === clock.today.value ? "Today" : formatDay(day)}</caption>
          <thead class="unseen">
            <tr>
              <th>Place</th>
              <th>Name</th>
              <th>{unit}</th>
            </tr>
          </thead>
          <tbody>
            {entries
              .filter((entry) => entry.day === day)
              .map(({ name, score, isYou }, index, sameDay) => (
                <tr key={index} class={isYou ? "yours" : undefined}>
                  <td>{sameDay.findIndex((entry) => entry.score === score) + 1}</td>
                  <th scope="row">
                    <bdi>{name}</bdi> {isYou && <small>you</small>}
                  </th>
                  <td>{score}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </>
  );
}

export default function Leaderboard(): VNode {
  const { api, clock, player } = useApp();
  const { query, mode, modeQuery, change } = useQuery();
  const { day, challenge } = query;
  const board = query.board === "open" ? "open" : "daily";
  const { unit } = kindOf(mode.game);
  const request = { ...modeQuery, board, day, challenge, today: clock.today.value } as const;
  const loaded = useLoad(async () => {
    if (day && day < FIRST_DAY) throw new ApiError(`The first puzzle is ${FIRST_DAY}.`, "bad_request");
    if (day && day > request.today) throw new ApiError("That day has not come yet.", "future_day");
    return api.call((routes) => routes.leaderboard.$get({ query: request }));
  }, [request]);
  const playPath = challenge
    ? challengePath(mode.game, challenge)
    : board === "open"
      ? `/new/${slugOf(mode)}`
      : dailyPath(mode);

  return (
    <Page
      title={challenge ? "Challenge board" : "Leaderboard"}
      lead={`Fewest ${unit[1]} first, then quickest.`}
      evil={mode.evil}
    >
      {!challenge && (
        <>
          <ModeChoice />
          <div class="filters">
            <Choice
              legend="Board"
              hideLegend
              options={[
                ["daily", "Daily"],
                ["open", "Free play"],
              ]}
              value={board}
              onChange={(chosen) => change({ board: chosen })}
            />
            <Choice
              legend="Days"
              hideLegend
              options={[
                ["", "Latest"],
                ["one", "One day"],
              ]}
              value={day ? "one" : ""}
              onChange={(one) => change({ day: one && clock.today.value })}
            />
            {day && (
              <input
                type="date"
                aria-label="Day"
                min={FIRST_DAY}
                max={clock.today.value}
                defaultValue={day}
                onChange={({ currentTarget: { value } }) => value && change({ day: value })}
              />
            )}
          </div>
        </>
      )}
      <Loaded from={loaded}>
        {({ entries, you, spread }) => (
          <>
            {you && (
              <p class="place">
                <b>#{you.rank.toLocaleString("en")}</b> of {countOf(you.of, ["winner", "winners"])}. You scored{" "}
                {countOf(you.score, unit)}.
              </p>
            )}
            {you && player.name.value === null && (
              <NameForm label="Add your name to be listed" onSaved={loaded.reload} />
            )}
            <TopTen entries={entries} unit={unit[1]} />
            {entries.length === 0 && (
              <div class="card empty">
                <p>No named player has won here yet.</p>
                {!you && (
                  <a class="button" href={playPath}>
                    Play
                  </a>
                )}
              </div>
            )}
            {spread.length > 0 && (
              <Bars
                title={`${challenge ? "All" : day ? "That day's" : "Today's"} winners, by ${unit[1]}`}
                rows={spread.map(({ score, players }) => ({
                  label: `${score}`,
                  value: players,
                  yours: score === you?.score,
                }))}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
