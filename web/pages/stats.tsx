import type { VNode } from "preact";
import type { Stats as Figures } from "../../worker/api";
import { kindOf } from "../games/contract";
import { useApp } from "../state/app";
import { slugOf } from "../games/modes";
import { Bars } from "../ui/bars";
import { Loaded, useLoad } from "../widgets/load";
import { Page } from "../ui/page";
import { ModeChoice, useQuery } from "../widgets/query";

function Summary({ played, won, streak, bestStreak, distribution }: Figures): VNode {
  const { typesWords, unit } = kindOf(useQuery().mode.game);
  const figures = {
    Played: played,
    Won: played > 0 ? `${Math.round((100 * won) / played)}%` : "–",
    Streak: streak,
    "Best streak": bestStreak,
  };
  const rows = distribution.map((value, score) => ({ label: `${score}`, value }));
  return (
    <>
      <dl class="figures card">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {/* No win has no guesses, and none has every miss. */}
      <Bars title={`Wins by ${unit[1]}`} rows={typesWords ? rows.slice(1) : rows.slice(0, -1)} />
    </>
  );
}

export default function Stats(): VNode {
  const { api, clock } = useApp();
  const { mode } = useQuery();
  const day = clock.today.value;
  const profile = useLoad(() => api.call((routes) => routes.me.$get({ query: { day } })), [day]);
  return (
    <Page
      title="Stats"
      lead="A daily counts if you begin it while its date is still today somewhere. Older ones and free play do not."
      evil={mode.evil}
    >
      <ModeChoice />
      <Loaded from={profile}>
        {({ stats }) => <Summary {...stats.find((each) => slugOf(each) === slugOf(mode))!} />}
      </Loaded>
    </Page>
  );
}
