import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useRef, useState } from "preact/hooks";
import type { Calendar, CalendarDay } from "../../../worker/api";
import { isDay, monthOf } from "../../../worker/common/days";
import { MOST_CALENDAR_WORDS } from "../../../worker/common/limits";
import { useApp } from "../../app/app";
import { Loaded } from "../../app/load";
import { useQuery } from "../../app/query";
import { definitionOf } from "../../games";
import { DOT } from "../../text/lists";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { Confirm, type Question } from "../../ui/confirm";
import { Page } from "../../ui/page";
import { shortageOf } from "../sets/days-left";
import { deleteSet } from "../sets/deletion";
import { ClosedNote } from "../sets/projector";
import { MonthsBetween } from "../shared/month-stepper";
import { Days } from "./days";
import { EditDay } from "./edit-day";
import { changerOf, useCalendar } from "./requests";
import { Settings } from "./settings";

type Opened = { kind: "day"; entry: CalendarDay } | { kind: "settings" } | { kind: "question"; question: Question };

const summaryOf = ({ game, size, firstDay, lastDay }: Calendar): string =>
  [
    definitionOf(game).title,
    t("{count, plural, one {# word} other {# words}}", { count: size }),
    t("{first} to {last}", {
      first: formatDay(firstDay, { dateStyle: "medium" }),
      last: formatDay(lastDay, { dateStyle: "medium" }),
    }),
  ].join(DOT);

export function CalendarScreen({ id }: { id: string }): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const { query, change: changeQuery } = useQuery();
  const month = isDay(`${query.month}-01`) ? query.month : undefined;
  const loaded = useCalendar(id, month);
  const [opened, open] = useState<Opened>();
  const { busy, error, run } = useAction();
  const close = (): void => open(undefined);
  const change = changerOf(api, id, loaded.reload);
  // All but the days stays while another month is fetched, so that the arrows keep the focus.
  const latest = useRef<Calendar>(undefined);
  if (loaded.data || loaded.error?.temporary === false) latest.current = loaded.data;
  const daily = latest.current;
  const days = (
    <Loaded from={loaded}>
      {(calendar) => <Days calendar={calendar} onEdit={(entry) => open({ kind: "day", entry })} />}
    </Loaded>
  );
  if (!daily) return <Page title={t("Your own daily")}>{days}</Page>;

  const { closed, firstDay, lastDay } = daily;
  const shortage = shortageOf(daily, clock.today.value);
  const deletion: Question = {
    title: t("Delete the daily"),
    text: t("Its words will be deleted, and its link, boards and streaks will be gone. This cannot be undone."),
    action: t("Delete"),
    work: () => deleteSet(api, id).then(() => route("/dailies", true)),
  };

  return (
    <Page title={daily.title} lead={summaryOf(daily)}>
      <ClosedNote {...daily} />
      {shortage && <p class="card warning">{shortage}</p>}
      <div class="actions">
        {daily.size < MOST_CALENDAR_WORDS && (
          <a class={`button ${shortage ? "primary" : ""}`} href={`/dailies/${id}/add`}>
            {t("Add words")}
          </a>
        )}
        <a class={`button ${shortage ? "" : "primary"}`} href={`/dailies/${id}/link`}>
          {t("Share or embed")}
        </a>
        <a class="button" href={`/s/${daily.code}`}>
          {t("Open it as a player")}
        </a>
        <button onClick={() => open({ kind: "settings" })}>{t("Settings")}</button>
      </div>
      <MonthsBetween first={monthOf(firstDay)} last={monthOf(lastDay)} month={month ?? daily.month} />
      {days}
      <div class="actions" aria-busy={busy}>
        {!daily.closedByOperator && (
          <button onClick={() => run(() => change({ closed: !closed }))}>
            {closed ? t("Reopen the daily") : t("Close the daily")}
          </button>
        )}
        <button onClick={() => open({ kind: "question", question: deletion })}>{deletion.title}</button>
        <p class="error" role="alert">
          {error}
        </p>
      </div>
      {opened?.kind === "day" && <EditDay calendar={daily} entry={opened.entry} change={change} onClose={close} />}
      {opened?.kind === "settings" && (
        <Settings daily={daily} change={change} onMoved={() => changeQuery({ month: "" })} onClose={close} />
      )}
      {opened?.kind === "question" && <Confirm question={opened.question} onClose={close} />}
    </Page>
  );
}
