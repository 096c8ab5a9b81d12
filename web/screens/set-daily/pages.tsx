import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { playOf } from "../../games";
import { detailsOf } from "../../games/details";
import { setDailyPath, type SetDaily } from "../../play/set-daily";
import { HowToPlay } from "../../play/welcome";
import { t } from "../../text/t";
import { Calendar, CALENDAR_KEY } from "../archive/calendar";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import { Summary } from "../stats/summary";
import { DailyPage } from "./daily-page";
import { reasonForNone } from "./puzzle";

type Props = { daily: SetDaily };

export function Archive({ daily }: Props): VNode {
  const { api, clock } = useApp();
  const { month } = useMonth();
  const today = clock.today.value;
  const query = { set: daily.code, month };
  const loaded = useLoad(() => api.call((routes) => routes.me.archive.$get({ query })), [query, today]);
  const lead = t("Play any past daily. Only a day marked as ranked counts in your stats and on the boards.");
  return (
    <DailyPage wide class="archive" title={t("Archive")} lead={reasonForNone(daily, today) ?? lead}>
      <section class="card">
        <MonthStepper />
        <Loaded from={loaded}>
          {({ days }) => (
            <Calendar days={days.filter(({ day }) => day <= today)} pathOn={(day) => setDailyPath(daily, day)} />
          )}
        </Loaded>
      </section>
      <p class="aside">{CALENDAR_KEY}</p>
    </DailyPage>
  );
}

export function Stats({ daily: { code, game } }: Props): VNode {
  const { api, clock } = useApp();
  const day = clock.today.value;
  const loaded = useLoad(
    () => api.call((routes) => routes.me.dailies[":code"].$get({ param: { code }, query: { day } })),
    [code, day],
  );
  return (
    <DailyPage wide class="stats" title={t("Stats")}>
      <Loaded from={loaded}>
        {(stats) => (
          <>
            <Summary stats={stats} details={detailsOf(game)} />
            {stats.distribution.reduce((left, wins) => left - wins, stats.won) > 0 && (
              <p class="aside">{t("Words that were played as Hangman count, but are not in the charts.")}</p>
            )}
          </>
        )}
      </Loaded>
      <p class="aside">
        {t(
          "A puzzle counts if you begin it while its date is still today somewhere. A day with no puzzle breaks no streak.",
        )}
      </p>
    </DailyPage>
  );
}

export const Rules = ({ daily }: Props): VNode => (
  <DailyPage
    title={t("How to play")}
    lead={t("One word a day, chosen by this daily's maker, and new at your midnight.")}
  >
    <section class="card">
      <HowToPlay game={daily.game} part={playOf(daily.game)} />
    </section>
    <a class="button primary" href={setDailyPath(daily)}>
      {t("Back to the game")}
    </a>
  </DailyPage>
);
