import type { VNode } from "preact";
import type { ArchiveDay } from "../../../worker/api";
import { STATUS_NAMES } from "../../app/player";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import "./archive.css";

const MARK_OF = { won: "correct", playing: "present", lost: "absent", new: undefined };

const MONDAY_TO_SUNDAY = Array.from({ length: 7 }, (_, index) => `2024-01-0${index + 1}`);
const RANKED = t("ranked", { context: "a daily" });

const weekday = (day: string): number => new Date(day).getUTCDay() || 7;

/** Which of its month's rows a day is in. Days may be missing, so the grid cannot be left to find it. */
const weekOf = (day: string): number => Math.ceil((Number(day.slice(8)) - weekday(day)) / 7);

export const CALENDAR_KEY = t(
  "A day with a tick was won, one with a cross was lost, and one in a circle is in progress.",
);

export function Calendar({ days, pathOn }: { days: ArchiveDay[]; pathOn(day: string): string }): VNode {
  return (
    <div class="calendar">
      {MONDAY_TO_SUNDAY.map((day) => (
        <span key={day} aria-hidden="true">
          {formatDay(day, { weekday: "narrow" })}
        </span>
      ))}
      {days.map(({ day, number, ranked, status }) => (
        <a
          key={day}
          href={pathOn(day)}
          data-mark={MARK_OF[status]}
          style={{ gridArea: `${2 + weekOf(day) - weekOf(days[0]!.day)} / ${weekday(day)}` }}
          aria-label={`${formatDay(day)}, ${STATUS_NAMES[status]}${ranked ? `, ${RANKED}` : ""}`}
        >
          {Number(day.slice(8))}
          <i aria-hidden="true">#{number}</i>
          {ranked && <small aria-hidden="true">{RANKED}</small>}
        </a>
      ))}
    </div>
  );
}
