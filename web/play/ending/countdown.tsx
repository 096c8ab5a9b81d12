import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";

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
  const [left, setLeft] = useState(untilMidnight);
  useEffect(() => {
    const timer = setInterval(() => setLeft(untilMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="coming aside" role="timer">
      <Rich text={t("New puzzles in <b>{time}</b>", { time: left })} />
    </p>
  );
}
