import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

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
    <p class="coming" role="timer">
      New puzzles in <b>{left}</b>
    </p>
  );
}
