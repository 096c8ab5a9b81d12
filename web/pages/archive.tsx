import type { VNode } from "preact";
import type { ArchiveDay, LanguageCode } from "../../worker/api";
import { slugOf } from "../games/modes";
import { inLanguage } from "../play/links";
import { useApp } from "../state/app";
import { FIRST_DAY } from "../state/clock";
import { STATUS_NAMES } from "../state/player";
import { formatDay } from "../text/locale";
import { t } from "../text/t";
import { Page } from "../ui/page";
import { Loaded, useLoad } from "../widgets/load";
import { ModeChoice } from "../widgets/mode-choice";
import { useQuery } from "../widgets/query";

const MARK_OF = { won: "correct", lost: "absent", new: undefined };

const MONDAY_TO_SUNDAY = Array.from({ length: 7 }, (_, index) => `2024-01-0${index + 1}`);
const RANKED = t("ranked", { context: "a daily" });

function monthAfter(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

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
          {ranked && <small aria-hidden="true">{RANKED}</small>}
        </a>
      ))}
    </div>
  );
}

export default function Archive(): VNode {
  const { api, clock } = useApp();
  const { query, mode, language, modeQuery, change } = useQuery();
  const today = clock.today.value;
  const [first, last] = [FIRST_DAY.slice(0, 7), today.slice(0, 7)];
  const asked = query.month ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked >= first && asked <= last ? asked : last;
  const loaded = useLoad(
    () => api.call((routes) => routes.me.archive.$get({ query: { ...modeQuery, month } })),
    [modeQuery, month],
  );
  return (
    <Page
      title={t("Archive")}
      lead={t(
        "A date that is still today somewhere is ranked, and counts in your stats. Older ones change no streak or board.",
      )}
      evil={mode.evil}
    >
      <ModeChoice />
      <section class="card">
        <div class="stepper">
          <button
            aria-label={t("Previous month")}
            aria-disabled={month <= first}
            onClick={() => month > first && change({ month: monthAfter(month, -1) })}
          />
          <h2 aria-live="polite">{formatDay(`${month}-01`, { month: "long", year: "numeric" })}</h2>
          <button
            aria-label={t("Next month")}
            aria-disabled={month >= last}
            onClick={() => month < last && change({ month: monthAfter(month, 1) })}
          />
        </div>
        <Loaded from={loaded}>
          {({ days }) => (
            <Calendar days={days.filter(({ day }) => day <= today)} slug={slugOf(mode)} language={language} />
          )}
        </Loaded>
      </section>
      <p class="aside">{t("A day with a tick was won, and one with a cross was lost.")}</p>
    </Page>
  );
}
