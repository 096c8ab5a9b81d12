import { Fragment, type VNode } from "preact";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { slugOf } from "../../games/modes";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { BroughtOver } from "./brought";
import { Summary } from "./summary";

export default function Stats(): VNode {
  const { api, clock } = useApp();
  const { mode, language } = useQuery();
  const day = clock.today.value;
  const profile = useLoad(() => api.call((routes) => routes.me.$get({ query: { day, language } })), [day, language]);
  return (
    <Page class="stats" title={t("Stats")} evil={mode.evil} wide>
      <ModeChoice />
      <Loaded from={profile}>
        {(data) => {
          const stats = data.stats.find((each) => slugOf(each) === slugOf(mode))!;
          return (
            <Fragment key={slugOf(mode)}>
              <Summary details={detailsOf(mode.game)} stats={stats} />
              {!IS_FRAME && <BroughtOver stats={stats} onChanged={profile.reload} />}
            </Fragment>
          );
        }}
      </Loaded>
      <p class="aside">
        {t("A daily counts if you begin it while its date is still today somewhere. Older ones and free play do not.")}
      </p>
    </Page>
  );
}
