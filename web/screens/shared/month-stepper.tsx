import type { VNode } from "preact";
import { FIRST_DAY, monthOf } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { useQuery } from "../../app/query";
import { formatMonth, monthAfter } from "../../text/dates";
import { t } from "../../text/t";
import { Stepper } from "../../ui/stepper";

const FIRST_MONTH = monthOf(FIRST_DAY);

/** The month in a screen's URL, or else the present one. */
export function useMonth(): { month: string; isPresent: boolean } {
  const present = monthOf(useApp().clock.today.value);
  const asked = useQuery().query.month ?? "";
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && asked >= FIRST_MONTH && asked <= present ? asked : present;
  return { month, isPresent: month === present };
}

/** It keeps the month in the screen's URL. */
export function MonthsBetween({ first, last, month }: { first: string; last: string; month: string }): VNode {
  const { change } = useQuery();
  return (
    <Stepper
      title={formatMonth(month)}
      labels={[t("Previous month"), t("Next month")]}
      isFirst={month <= first}
      isLast={month >= last}
      onStep={(by) => change({ month: monthAfter(month, by) })}
    />
  );
}

export function MonthStepper(): VNode {
  return <MonthsBetween first={FIRST_MONTH} last={monthOf(useApp().clock.today.value)} month={useMonth().month} />;
}
