import type { VNode } from "preact";
import type { Stats } from "../../../worker/api";
import { useApp } from "../../app/app";
import type { DetailsPart } from "../../games/contract";
import { formatNumber, formatShare } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { Recent } from "./recent";
import "./stats.css";

type Props = { stats: Stats; details: DetailsPart };

export function Summary({ stats, details }: Props): VNode {
  const { clock } = useApp();
  const { played, won, streak, bestStreak, distribution, average, recent, brought } = stats;
  const today = clock.today.value;
  const todays = recent.find((result) => result.day === today && result.won);
  const uncharted = brought ? distribution.reduce((left, wins) => left - wins, won) : 0;
  const figures = [
    [t("Played", { context: "number of games" }), formatNumber(played)],
    [t("Won", { context: "share of games" }), played > 0 ? formatShare(won / played) : "–"],
    [t("Streak"), formatNumber(streak)],
    [t("Best streak"), formatNumber(bestStreak)],
  ];
  const rows = distribution.map((value, score) => ({ label: `${score}`, value, yours: score === todays?.score }));
  return (
    <>
      <div class="card headline">
        <dl class="figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {brought && (
          <p class="aside">
            {t("{count, plural, one {Includes # game} other {Includes # games}} brought over.", {
              count: brought.played,
            })}
          </p>
        )}
      </div>
      {played > 0 && (
        <div class="columns">
          <div class="card">
            <Bars
              title={details.scores.winsChart}
              rows={details.statsRows(rows)}
              mark={t("today", { context: "beside a chart's bar" })}
            />
            {uncharted > 0 && (
              <p class="aside">
                {t("{count, plural, one {# win was} other {# wins were}} brought over without a chart.", {
                  count: uncharted,
                })}
              </p>
            )}
            {average !== null && (
              <p class="average">
                {details.scores.average}{" "}
                <b>{formatNumber(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</b>
              </p>
            )}
          </div>
          <Recent stats={stats} today={today} scores={details.scores} />
        </div>
      )}
    </>
  );
}
