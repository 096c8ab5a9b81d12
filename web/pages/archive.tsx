import type { VNode } from "preact";
import type { ArchiveDay } from "../../worker/api";
import { useApp } from "../state/app";
import { slugOf } from "../games/modes";
import { FIRST_DAY, formatDay } from "../text/locale";
import { Loaded, useLoad } from "../widgets/load";
import { Page } from "../ui/page";
import { STATUS_WORDS } from "../shell/header";
import { ModeChoice, useQuery } from "../widgets/query";

const MARK_OF = { won: "correct", lost: "absent", new: undefined };

function monthAfter(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

function Calendar({ days, slug }: { days: ArchiveDay[]; slug: string }): VNode {
  const weekday = (day: string): number => new Date(day).getUTCDay() || 7;
  return (
    <div class="calendar">
      {[..."MTWTFSS"].map((initial, column) => (
        <span key={column} aria-hidden="true">
          {initial}
        </span>
      ))}
      {days.map(({ day, ranked, status }) => (
        <a
          key={day}
          href={`/daily/${slug}/${day}`}
          data-mark={MARK_OF[status]}
          style={{ gridColumn: `${weekday(day)}` }}
          aria-label={`${formatDay(day)}, ${STATUS_WORDS[status]}${ranked ? ", ranked" : ""}`}
        >
          {Number(day.slice(8))}
          {ranked && <small aria-hidden="true">ranked</small>}
        </a>
      ))}
    </div>
  );
}

export default function Archive(): VNode {
  const { api, clock } = useApp();
  const { query, mode, modeQuery, change } = useQuery();
  const today = clock.today.value;
  const [first, last] = [FIRST_DAY.slice(0, 7), today.slice(0, 7)];
  const asked = query.month ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked >= first && asked <= last ? asked : last;
  const loaded = useLoad(
    () => api.call((routes) => routes.me.archive.$get({ query: { ...modeQuery, month } })),
    [mode, month],
  );
  return (
    <Page
      title="Archive"
      lead="A date that is still today somewhere is ranked, and counts in your stats. Older ones change no streak or board."
      evil={mode.evil}
    >
      <ModeChoice />
      <section class="card">
        <div class="stepper">
          <button
            aria-label="Previous month"
            aria-disabled={month <= first}
            onClick={() => month > first && change({ month: monthAfter(month, -1) })}
          />
          <h2 aria-live="polite">{formatDay(`${month}-01`, { month: "long", year: "numeric" })}</h2>
          <button
            aria-label="Next month"
            aria-disabled={month >= last}
            onClick={() => month < last && change({ month: monthAfter(month, 1) })}
          />
        </div>
        <Loaded from={loaded}>
          {({ days }) => <Calendar days={days.filter(({ day }) => day <= today)} slug={slugOf(mode)} />}
        </Loaded>
      </section>
      <p class="aside">A day with a tick was won, and one with a cross was lost.</p>
    </Page>
  );
}
