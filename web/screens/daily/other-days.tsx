// The ways from one day of a daily to another.
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useLayoutEffect } from "preact/hooks";
import { addDays, GRACE_DAYS } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { allSaves } from "../../app/saves";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";

/** A shared link names its day. While that is today, it leads to the daily's usual `path`. */
export function ToUsualAddress({ path, day }: { path: string; day: string }): null {
  const { clock } = useApp();
  const { route } = useLocation();
  useLayoutEffect(() => {
    clock.catchUp();
    // A tab that was left open may only now have learned that the day is over.
    if (day === clock.today.peek()) route(path, true);
  }, []);
  return null;
}

export const NewDay = (): VNode => (
  <button class="primary new-day" onClick={useApp().clock.catchUp}>
    {t("Play the new day's puzzle")}
  </button>
);

/** Leads to a recent day that this browser left half played. `pathOn` says where each day is saved. */
export function Unfinished({ before, pathOn }: { before: string; pathOn(day: string): string }): VNode | null {
  for (const { path, progress, over } of allSaves()) {
    const earlier = path.split(/[/?]/)[3]!;
    const isRecent = earlier < before && earlier >= addDays(before, -GRACE_DAYS);
    if (progress > 0 && !over && isRecent && path === pathOn(earlier))
      return (
        <a class="button new-day" href={path}>
          {t("Finish your puzzle of {day}", { day: formatDay(earlier) })}
        </a>
      );
  }
  return null;
}
