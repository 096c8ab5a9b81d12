import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { FIRST_DAY } from "../../app/live-day";
import { useQuery } from "../../app/query";
import { dayAfter } from "../../text/dates";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Stepper } from "../../ui/stepper";

/** Steps the day in a screen's URL. An address may hold a day that has no board, or no date at all. */
export function DayStepper({ day }: { day: string }): VNode | null {
  const today = useApp().clock.today.value;
  const { change } = useQuery();
  if (!(day >= FIRST_DAY && day <= today && Date.parse(day))) return null;
  return (
    <Stepper
      title={day === today ? t("Today") : formatDay(day, { dateStyle: "long" })}
      labels={[t("Previous day"), t("Next day")]}
      isFirst={day === FIRST_DAY}
      isLast={day === today}
      onStep={(by) => change({ day: dayAfter(day, by) === today ? "" : dayAfter(day, by) })}
    />
  );
}
