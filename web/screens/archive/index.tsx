import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { slugOf } from "../../games/modes";
import { inLanguage } from "../../play/links";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import { Calendar, CALENDAR_KEY } from "./calendar";

export default function Archive(): VNode {
  const { api, clock } = useApp();
  const { mode, language, modeQuery } = useQuery();
  const today = clock.today.value;
  const { month } = useMonth();
  const loaded = useLoad(
    () => api.call((routes) => routes.me.archive.$get({ query: { ...modeQuery, month } })),
    [modeQuery, month],
  );
  return (
    <Page
      wide
      class="archive"
      title={t("Archive")}
      lead={t("Play any past daily. Only a day marked as ranked counts in your stats and on the boards.")}
      evil={mode.evil}
    >
      <ModeChoice />
      <section class="card">
        <MonthStepper />
        <Loaded from={loaded}>
          {({ days }) => (
            <Calendar
              days={days.filter(({ day }) => day <= today)}
              pathOn={(day) => inLanguage(`/daily/${slugOf(mode)}/${day}`, language)}
            />
          )}
        </Loaded>
      </section>
      <p class="aside">{CALENDAR_KEY}</p>
    </Page>
  );
}
