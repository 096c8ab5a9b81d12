import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addDays } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { isOpenOn, useSetDaily } from "../set-daily";

function untilMidnight(): string {
  const now = new Date();
  const seconds = Math.floor(
    (new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 1000,
  );
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

export function Countdown(): VNode {
  const daily = useSetDaily();
  const tomorrow = addDays(useApp().clock.today.value, 1);
  const [left, setLeft] = useState(untilMidnight);
  useEffect(() => {
    const timer = setInterval(() => setLeft(untilMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (daily && !isOpenOn(daily, tomorrow)) return <p class="coming aside">{t("This was the last puzzle for now.")}</p>;
  return (
    <p class="coming aside" role="timer">
      <Rich
        text={
          daily ? t("A new puzzle in <b>{time}</b>", { time: left }) : t("New puzzles in <b>{time}</b>", { time: left })
        }
      />
    </p>
  );
}
