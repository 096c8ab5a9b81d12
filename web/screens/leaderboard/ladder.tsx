import type { VNode } from "preact";
import type { Ladder } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad, useDay } from "../../app/load";
import { NameForm } from "../../app/name-form";
import { useQuery } from "../../app/query";
import { LadderLink, LADDER_RULE } from "../../play/ladder";
import { formatMonth } from "../../text/dates";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import { Ranks } from "./ranks";

const withValues = <Climber extends { points: number }>(climbers: Climber[]): (Climber & { value: number })[] =>
  climbers.map((climber) => ({ ...climber, value: climber.points }));

const YourPlace = ({ rank, of, points, days }: NonNullable<Ladder["you"]>): VNode => (
  <p class="place">
    <b>{t("Place {rank} of {total}", { rank: formatNumber(rank), total: formatNumber(of) })}</b>{" "}
    {t("{points, plural, one {# point} other {# points}} from {days, plural, one {# game} other {# games}}", {
      points,
      days,
    })}
  </p>
);

export function LadderLeaderboard(): VNode {
  const { api, clock, player } = useApp();
  const { mode, language } = useQuery();
  const { month, isPresent } = useMonth();
  const query = { game: mode.game, language, month };
  const loaded = useLoad(() => api.call((routes) => routes.ladder.$get({ query })), [query]);
  const today = useDay(clock.today.value, language).data;
  return (
    <>
      <MonthStepper />
      <Loaded from={loaded}>
        {({ entries, you, lastMonth }) => (
          <>
            {you && <YourPlace {...you} />}
            {you && player.name.value === null && (
              <NameForm label={t("Add your name to be listed")} onSaved={loaded.reload} />
            )}
            {isPresent && <LadderLink game={mode.game} language={language} today={today} leadsToGame />}
            {entries.length > 0 ? (
              <Ranks caption={t("The top ten")} heading={t("Points")} rows={withValues(entries)} />
            ) : (
              <p class="card empty">{t("No named player has points in this month.")}</p>
            )}
            {lastMonth.winners.length > 0 && (
              <Ranks
                caption={t("Winners of {month}", { month: formatMonth(lastMonth.month) })}
                heading={t("Points")}
                rows={withValues(
                  lastMonth.winners.map((winner) => ({
                    ...winner,
                    name: winner.name ?? t("Unnamed player"),
                    ref: winner.ref ?? "",
                  })),
                )}
              />
            )}
          </>
        )}
      </Loaded>
      <p class="aside">{LADDER_RULE}</p>
    </>
  );
}
