import type { ComponentChildren, VNode } from "preact";
import type { GameName, Leaderboard } from "../../../worker/api";
import { FIRST_DAY, addDays } from "../../../worker/common/days";
import { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad, type Load } from "../../app/load";
import { useQuery } from "../../app/query";
import type { ScoreWording } from "../../games/contract";
import { detailsOf } from "../../games/details";
import { dailyPath, slugOf } from "../../games/modes";
import { challengePath, inLanguage } from "../../play/links";
import { betterThanText, hasDailyPlace, isPerfect } from "../../play/standing";
import { DOT } from "../../text/lists";
import { formatDay } from "../../text/locale";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { Stepper } from "../../ui/stepper";
import { Ranks } from "./ranks";
import type { Names } from "./spoilers";

export type Scores = Load<Leaderboard> & {
  game: GameName;
  day: string;
  /** The first and last days that have a board. */
  span: [first: string, last: string];
  isDaily: boolean;
  /** Where today's game is played, if there is one. */
  playPath?: string;
};

/** The board that the address names: one day of a daily's or of free play's, or a challenge's. */
export function useScores(kind: "daily" | "open"): Scores {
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
  const path = challenge ? challengePath(mode.game, challenge) : isDaily ? dailyPath(mode) : `/new/${slugOf(mode)}`;
  return { ...loaded, game: mode.game, day, span: [FIRST_DAY, today], isDaily, playPath: inLanguage(path, language) };
}

/** Whether the player has a win that the board would list under a name. */
export const mayBeListed = ({ data, isDaily }: Scores): boolean => Boolean(data?.you && !(isDaily && isPerfect(data)));

type ResultProps = { leaderboard: Leaderboard; scores: ScoreWording; isDaily: boolean; isToday: boolean };

function YourResult({ leaderboard, scores, isDaily, isToday }: ResultProps): VNode | null {
  const { you } = leaderboard;
  if (!you) return null;
  const hasPlace = !isDaily || hasDailyPlace(leaderboard);
  const [first, ...rest] = [
    isDaily && betterThanText(leaderboard, isToday),
    hasPlace && t("Place {rank} of {total}", { rank: formatNumber(you.rank), total: formatNumber(you.of) }),
    scores.yours(you.score),
  ].filter(Boolean);
  return (
    <p class="place">
      <b>{first}</b> {rest.join(DOT)}
    </p>
  );
}

type Props = {
  from: Scores;
  names: Names;
  /** Whether a desktop has the chart beside the table or under it. */
  layout: "columns" | "stack";
  /** They go above the table. */
  children?: ComponentChildren;
};

function Standings({ leaderboard, from, names, layout, children }: Props & { leaderboard: Leaderboard }): VNode {
  const { challenge } = useQuery().query;
  const { scores } = detailsOf(from.game);
  const { entries, you, spread, players, perfectWins } = leaderboard;
  const { isDaily, day, playPath } = from;
  const isToday = day === useApp().clock.today.value;
  const hasApart = isDaily && perfectWins > 0;
  return (
    <>
      <YourResult leaderboard={leaderboard} scores={scores} isDaily={isDaily} isToday={isToday} />
      {isDaily && players > 0 && (
        <p>
          {t("{players, plural, one {# player has finished.} other {# players have finished.}}", { players })}{" "}
          {hasApart && scores.perfectWins(perfectWins)}
        </p>
      )}
      {children}
      <div class={layout}>
        <div class="stack">
          {entries.length > 0 ? (
            <Ranks
              caption={t("The top ten")}
              heading={scores.heading}
              rows={entries.map((entry) => ({ ...entry, value: entry.score }))}
              yours={you && mayBeListed(from) ? { rank: you.rank, value: you.score } : undefined}
              names={names}
            />
          ) : (
            <div class="card empty">
              <p>{hasApart ? t("No other win has a name yet.") : t("No named player has won here yet.")}</p>
              {!you && isToday && playPath && (
                <a class="button" href={playPath}>
                  {t("Play")}
                </a>
              )}
            </div>
          )}
        </div>
        {spread.length > 0 && (
          <Bars
            title={scores.winnersChart[challenge ? "challenge" : isToday ? "today" : "day"]}
            rows={spread.map((row) => ({ label: `${row.score}`, value: row.players, yours: row.score === you?.score }))}
          />
        )}
      </div>
    </>
  );
}

export function ScoreLeaderboard(props: Props): VNode {
  const { challenge } = useQuery().query;
  return (
    <>
      {!challenge && <DayStepper day={props.from.day} span={props.from.span} />}
      <Loaded from={props.from}>{(leaderboard) => <Standings leaderboard={leaderboard} {...props} />}</Loaded>
    </>
  );
}

/** Steps the day in a screen's URL. An address may hold a day that has no board, or no date at all. */
function DayStepper({ day, span: [first, last] }: Pick<Scores, "day" | "span">): VNode | null {
  const today = useApp().clock.today.value;
  const { change } = useQuery();
  if (!(day >= first && day <= last && Date.parse(day))) return null;
  return (
    <Stepper
      title={day === today ? t("Today") : formatDay(day, { dateStyle: "long" })}
      labels={[t("Previous day"), t("Next day")]}
      isFirst={day === first}
      isLast={day === last}
      onStep={(by) => change({ day: addDays(day, by) === last ? "" : addDays(day, by) })}
    />
  );
}
