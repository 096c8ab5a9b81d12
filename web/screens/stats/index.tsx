import type { VNode } from "preact";
import type { Stats as Figures } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import type { DetailsPart } from "../../games/contract";
import { detailsOf } from "../../games/details";
import { slugOf } from "../../games/modes";
import { formatNumber, formatShare } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { Recent } from "./recent";
import "./stats.css";

function Summary({ stats, details }: { stats: Figures; details: DetailsPart }): VNode {
  const { clock } = useApp();
  const { played, won, streak, bestStreak, distribution, average } = stats;
  const figures = [
    [t("Played", { context: "number of games" }), formatNumber(played)],
    [t("Won", { context: "share of games" }), played > 0 ? formatShare(won / played) : "–"],
    [t("Streak"), formatNumber(streak)],
    [t("Best streak"), formatNumber(bestStreak)],
  ];
  const rows = distribution.map((value, score) => ({ label: `${score}`, value }));
  return (
    <>
      <dl class="figures card">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {average !== null && (
        <p class="average card">
          {details.scores.average}{" "}
          <b>{formatNumber(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</b>
        </p>
      )}
      <Recent stats={stats} today={clock.today.value} scores={details.scores} />
      <Bars title={details.scores.winsChart} rows={details.statsRows(rows)} />
    </>
  );
}

export default function Stats(): VNode {
  const { api, clock } = useApp();
  const { mode, language } = useQuery();
  const day = clock.today.value;
  const profile = useLoad(() => api.call((routes) => routes.me.$get({ query: { day, language } })), [day, language]);
  return (
    <Page
      class="stats"
      title={t("Stats")}
      lead={t(
        "A daily counts if you begin it while its date is still today somewhere. Older ones and free play do not.",
      )}
      evil={mode.evil}
    >
      <ModeChoice />

      <Loaded from={profile}>
        {({ stats }) => (
          <Summary details={detailsOf(mode.game)} stats={stats.find((each) => slugOf(each) === slugOf(mode))!} />
        )}
      </Loaded>
    </Page>
  );
}
