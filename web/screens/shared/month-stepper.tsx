import type { VNode } from "preact";
import { FIRST_DAY, monthOf } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { useQuery } from "../../app/query";
import { useSetDaily } from "../../play/set-daily";
import { monthAfter, monthHeading } from "../../text/dates";
import { t } from "../../text/t";
import { Stepper } from "../../ui/stepper";

/** The month in a screen's URL, or else the present one. For a daily that has run out, that is its last. */
export function useMonth(): { month: string; first: string; last: string; isPresent: boolean } {
  const today = useApp().clock.today.value;
  const { firstDay = FIRST_DAY, lastDay = today } = useSetDaily() ?? {};
  const [first, present] = [monthOf(firstDay), monthOf(lastDay < today ? lastDay : today)];
  const asked = useQuery().query.month ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked >= first && asked <= present ? asked : present;
  return { month, first, last: present, isPresent: month === present };
}

/** It keeps the month in the screen's URL. */
export function MonthsBetween({ first, last, month }: { first: string; last: string; month: string }): VNode {
  const { change } = useQuery();
  return (
    <Stepper
      title={monthHeading(month)}
      labels={[t("Previous month"), t("Next month")]}
      isFirst={month <= first}
      isLast={month >= last}
      onStep={(by) => change({ month: monthAfter(month, by) })}
    />
  );
}

export function MonthStepper(): VNode {
  return <MonthsBetween {...useMonth()} />;
}
