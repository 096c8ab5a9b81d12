import type { VNode } from "preact";
import type { Leaderboard as Standings } from "../../worker/api";
import { entryOf } from "../games";
import type { ScoreWording } from "../games/contract";
import { challengePath, dailyPath, slugOf } from "../games/modes";
import { ApiError } from "../platform/api";
import { inLanguage } from "../play/links";
import { useApp } from "../state/app";
import { FIRST_DAY } from "../state/clock";
import { formatDay, formatNumber } from "../text/locale";
import { Rich } from "../text/rich";
import { t } from "../text/t";
import { Bars } from "../ui/bars";
import { Choice } from "../ui/choice";
import { WithCode } from "../ui/on-demand";
import { Page } from "../ui/page";
import { Loaded, useLoad } from "../widgets/load";
import { ModeChoice } from "../widgets/mode-choice";
import { NameForm } from "../widgets/name-form";
import { useQuery } from "../widgets/query";

function TopTen({ entries, scores }: { entries: Standings["entries"]; scores: ScoreWording }): VNode {
  const { clock } = useApp();
  const days = [...new Set(entries.map((entry) => entry.day))];
  return (
    <>
      {days.map((day) => (
        <table key={day} class="ranks card">
          <caption>{day === null ? t("Everyone") : day === clock.today.value ? t("Today") : formatDay(day)}</caption>
          <thead class="unseen">
            <tr>
              <th>{t("Place")}</th>
              <th>{t("Name")}</th>
              <th>{scores.heading}</th>
            </tr>
          </thead>
          <tbody>
            {entries
              .filter((entry) => entry.day === day)
              .map(({ name, score, isYou }, index, sameDay) => (
                <tr key={index} class={isYou ? "yours" : undefined}>
                  <td>{sameDay.findIndex((entry) => entry.score === score) + 1}</td>
                  <th scope="row">
                    <bdi>{name}</bdi> {isYou && <small>{t("you")}</small>}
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
  const { query, mode, language, modeQuery, change } = useQuery();
  const { day, challenge } = query;
  const ranking = query.board === "open" ? "open" : "daily";
  const { details } = entryOf(mode.game);
  const request = { ...modeQuery, board: ranking, day, challenge, today: clock.today.value } as const;
  const loaded = useLoad(async () => {
    if (day && day < FIRST_DAY) throw new ApiError(t("The first puzzle is {day}.", { day: FIRST_DAY }), "bad_request");
    if (day && day > request.today) throw new ApiError(t("That day has not come yet."), "future_day");
    return api.call((routes) => routes.leaderboard.$get({ query: request }));
  }, [request]);
  const playPath = challenge
    ? challengePath(mode.game, challenge)
    : ranking === "open"
      ? `/new/${slugOf(mode)}`
      : dailyPath(mode);

  return (
    <Page
      title={challenge ? t("Challenge board") : t("Leaderboard")}
      lead={details().value?.scores.order}
      evil={mode.evil}
    >
      {!challenge && (
        <>
          <ModeChoice />
          <div class="filters">
            <Choice
              legend={t("Board", { context: "leaderboard" })}
              hideLegend
              options={[
                ["daily", t("Daily", { context: "leaderboard" })],
                ["open", t("Free play")],
              ]}
              value={ranking}
              onChange={(chosen) => change({ board: chosen })}
            />
            <Choice
              legend={t("Days")}
              hideLegend
              options={[
                ["", t("Latest")],
                ["one", t("One day")],
              ]}
              value={day ? "one" : ""}
              onChange={(one) => change({ day: one && clock.today.value })}
            />
            {day && (
              <input
                type="date"
                aria-label={t("Day")}
                min={FIRST_DAY}
                max={clock.today.value}
                defaultValue={day}
                onChange={({ currentTarget: { value } }) => value && change({ day: value })}
              />
            )}
          </div>
        </>
      )}
      <WithCode from={details}>
        {({ scores }) => (
          <Loaded from={loaded}>
            {({ entries, you, spread }) => (
              <>
                {you && (
                  <p class="place">
                    <Rich
                      text={t("<b>#{rank}</b> of {total, plural, one {# winner} other {# winners}}.", {
                        rank: formatNumber(you.rank),
                        total: you.of,
                      })}
                    />{" "}
                    {scores.yours(you.score)}
                  </p>
                )}
                {you && player.name.value === null && (
                  <NameForm label={t("Add your name to be listed")} onSaved={loaded.reload} />
                )}
                <TopTen entries={entries} scores={scores} />
                {entries.length === 0 && (
                  <div class="card empty">
                    <p>{t("No named player has won here yet.")}</p>
                    {!you && (
                      <a class="button" href={inLanguage(playPath, language)}>
                        {t("Play")}
                      </a>
                    )}
                  </div>
                )}
                {spread.length > 0 && (
                  <Bars
                    title={scores.winnersChart[challenge ? "challenge" : day ? "day" : "today"]}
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
        )}
      </WithCode>
    </Page>
  );
}
