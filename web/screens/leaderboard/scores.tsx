import type { VNode } from "preact";
import type { Leaderboard } from "../../../worker/api";
import { FIRST_DAY, addDays } from "../../../worker/common/days";
import { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { Loaded, useDay, useLoad } from "../../app/load";
import { NameForm } from "../../app/name-form";
import { useQuery } from "../../app/query";
import type { ScoreWording } from "../../games/contract";
import { detailsOf } from "../../games/details";
import { dailyPath, slugOf } from "../../games/modes";
import { challengePath, inLanguage } from "../../play/links";
import { betterThanText, hasDailyPlace, isPerfect } from "../../play/standing";
import { formatDay } from "../../text/locale";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { Stepper } from "../../ui/stepper";
import { Ranks } from "./ranks";
import { NamesQuestion, useNames, type Names } from "./spoilers";

type Props = { leaderboard: Leaderboard; scores: ScoreWording; isDaily: boolean; isToday: boolean; onNamed(): void };

function YourResult({ leaderboard, scores, isDaily, isToday, onNamed }: Props): VNode | null {
  const { player } = useApp();
  const { you } = leaderboard;
  if (!you) return null;
  const hasPlace = !isDaily || hasDailyPlace(leaderboard);
  const mayBeListed = !isDaily || !isPerfect(leaderboard);
  const [first, ...rest] = [
    isDaily && betterThanText(leaderboard, isToday),
    hasPlace && t("Place {rank} of {total}", { rank: formatNumber(you.rank), total: formatNumber(you.of) }),
    scores.yours(you.score),
  ].filter(Boolean);
  return (
    <>
      <p class="place">
        <b>{first}</b> {rest.join(" · ")}
      </p>
      {mayBeListed && player.name.value === null && (
        <NameForm label={t("Add your name to be listed")} onSaved={onNamed} />
      )}
    </>
  );
}

function Standings({ playPath, names, ...props }: Props & { playPath: string | false; names: Names }): VNode {
  const { leaderboard, scores, isDaily, isToday } = props;
  const { entries, you, spread, players, perfectWins } = leaderboard;
  const { challenge } = useQuery().query;
  const hasApart = isDaily && perfectWins > 0;
  return (
    <>
      <YourResult {...props} />
      {isDaily && players > 0 && (
        <p>
          {t("{players, plural, one {# player has finished.} other {# players have finished.}}", { players })}{" "}
          {hasApart && scores.perfectWins(perfectWins)}
        </p>
      )}
      {names === "asked" && entries.some(({ isYou }) => !isYou) && <NamesQuestion />}
      {entries.length > 0 ? (
        <Ranks
          caption={t("The top ten")}
          heading={scores.heading}
          rows={entries.map((entry) => ({ ...entry, value: entry.score }))}
          yours={you && !(isDaily && isPerfect(leaderboard)) ? { rank: you.rank, value: you.score } : undefined}
          names={names}
        />
      ) : (
        <div class="card empty">
          <p>{hasApart ? t("No other win has a name yet.") : t("No named player has won here yet.")}</p>
          {!you && playPath && (
            <a class="button" href={playPath}>
              {t("Play")}
            </a>
          )}
        </div>
      )}
      {spread.length > 0 && (
        <Bars
          title={scores.winnersChart[challenge ? "challenge" : isToday ? "today" : "day"]}
          rows={spread.map((row) => ({ label: `${row.score}`, value: row.players, yours: row.score === you?.score }))}
        />
      )}
    </>
  );
}

/** One day of a daily's board or of free play's, or a challenge's board. */
export function ScoreLeaderboard({ kind }: { kind: "daily" | "open" }): VNode {
  const { api, clock } = useApp();
  const { query, mode, language, modeQuery } = useQuery();
  const today = clock.today.value;
  const { challenge } = query;
  const day = query.day || today;
  const isDaily = !challenge && kind === "daily";
  // Only a daily's word can be looked up.
  const request = { ...modeQuery, board: kind, day, challenge, perfect: isDaily ? "apart" : "listed" } as const;
  const loaded = useLoad(async () => {
    if (day < FIRST_DAY) throw new ApiError(t("The first puzzle is {day}.", { day: FIRST_DAY }), "bad_request");
    if (day > today) throw new ApiError(t("That day has not come yet."), "future_day");
    return api.call((routes) => routes.leaderboard.$get({ query: request }));
  }, [request, today]);
  const names = useNames(useDay(today, language), mode.game, isDaily && !loaded.data?.finished);
  const playPath = challenge ? challengePath(mode.game, challenge) : isDaily ? dailyPath(mode) : `/new/${slugOf(mode)}`;
  return (
    <>
      {!challenge && <DayStepper day={day} />}

      <Loaded from={loaded}>
        {(leaderboard) => (
          <Standings
            leaderboard={leaderboard}
            scores={detailsOf(mode.game).scores}
            names={challenge ? "shown" : names}
            isDaily={isDaily}
            isToday={day === today}
            playPath={day === today && inLanguage(playPath, language)}
            onNamed={loaded.reload}
          />
        )}
      </Loaded>
    </>
  );
}

/** Steps the day in a screen's URL. An address may hold a day that has no board, or no date at all. */
function DayStepper({ day }: { day: string }): VNode | null {
  const today = useApp().clock.today.value;
  const { change } = useQuery();
  if (!(day >= FIRST_DAY && day <= today && Date.parse(day))) return null;
  return (
    <Stepper
      title={day === today ? t("Today") : formatDay(day, { dateStyle: "long" })}
      labels={[t("Previous day"), t("Next day")]}
      isFirst={day === FIRST_DAY}
      isLast={day === today}
      onStep={(by) => change({ day: addDays(day, by) === today ? "" : addDays(day, by) })}
    />
  );
}
