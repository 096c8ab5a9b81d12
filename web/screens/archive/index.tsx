import type { VNode } from "preact";
import type { ArchiveDay, LanguageCode } from "../../../worker/api";
import { puzzleNumber } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { STATUS_NAMES } from "../../app/player";
import { useQuery } from "../../app/query";
import { slugOf } from "../../games/modes";
import { inLanguage } from "../../play/links";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import "./archive.css";

const MARK_OF = { won: "correct", playing: "present", lost: "absent", new: undefined };

const MONDAY_TO_SUNDAY = Array.from({ length: 7 }, (_, index) => `2024-01-0${index + 1}`);
const RANKED = t("ranked", { context: "a daily" });

function Calendar({ days, slug, language }: { days: ArchiveDay[]; slug: string; language: LanguageCode }): VNode {
  const weekday = (day: string): number => new Date(day).getUTCDay() || 7;
  return (
    <div class="calendar">
      {MONDAY_TO_SUNDAY.map((day) => (
        <span key={day} aria-hidden="true">
          {formatDay(day, { weekday: "narrow" })}
        </span>
      ))}
      {days.map(({ day, ranked, status }) => (
        <a
          key={day}
          href={inLanguage(`/daily/${slug}/${day}`, language)}
          data-mark={MARK_OF[status]}
          style={{ gridColumn: `${weekday(day)}` }}
          aria-label={`${formatDay(day)}, ${STATUS_NAMES[status]}${ranked ? `, ${RANKED}` : ""}`}
        >
          {Number(day.slice(8))}
          <i aria-hidden="true">#{puzzleNumber(day)}</i>
          {ranked && <small aria-hidden="true">{RANKED}</small>}
        </a>
      ))}
    </div>
  );
}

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
            <Calendar days={days.filter(({ day }) => day <= today)} slug={slugOf(mode)} language={language} />
          )}
        </Loaded>
      </section>
      <p class="aside">
        {t("A day with a tick was won, one with a cross was lost, and one in a circle is in progress.")}
      </p>
    </Page>
  );
}
