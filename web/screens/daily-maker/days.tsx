import type { VNode } from "preact";
import type { Calendar, CalendarDay } from "../../../worker/api";
import { useApp } from "../../app/app";
import { definitionOf } from "../../games";
import { formatDay, langOf } from "../../text/locale";
import { t } from "../../text/t";

const Text = ({ label, text }: { label: string; text: string }): VNode | null =>
  text ? (
    <p class="aside">
      <i>{label}</i> <bdi translate={false}>{text}</bdi>
    </p>
  ) : null;

/** A month's words, each beside its date. */
export function Days({ calendar, onEdit }: { calendar: Calendar; onEdit(entry: CalendarDay): void }): VNode {
  const today = useApp().clock.today.value;
  if (calendar.days.length === 0) return <p class="card empty">{t("There are no words in this month.")}</p>;
  return (
    <>
      <ul class="members dated-words">
        {calendar.days.map((entry) => {
          const { index, day, game, spelling, hint, maskedHint, line, isFixed, played, won } = entry;
          return (
            <li key={day} aria-current={day === today ? "date" : undefined} data-fixed={isFixed}>
              <time dateTime={day}>
                <small>{formatDay(day, { weekday: "short" })}</small> {formatDay(day, { day: "numeric" })}
              </time>
              <div>
                <b lang={langOf(calendar.language)} translate={false}>
                  <bdi>{spelling}</bdi>
                </b>{" "}
                <small>
                  #{index + 1} {game !== calendar.game && `· ${definitionOf(game).title}`}
                </small>
                <Text label={t("Hint:")} text={maskedHint ?? hint} />
                <Text label={t("At the end:")} text={line} />
                {(played > 0 || day <= today) && <p>{t("{played} played, {won} won", { played, won })}</p>}
              </div>
              <button aria-label={t("Edit {text}", { text: spelling })} onClick={() => onEdit(entry)}>
                {t("Edit")}
              </button>
            </li>
          );
        })}
      </ul>
      <p class="aside">{t("The counts are of games that were finished on their day. Your own games are left out.")}</p>
    </>
  );
}
