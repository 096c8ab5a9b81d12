import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../../../worker/api";
import { t } from "../../text/t";
import type { Connection } from "./connection";
import { roundText } from "./wording";

const HURRY_SECONDS = 10;

/** Whole seconds until a time by the server's clock. The caller is drawn again as each passes. */
export function useSecondsUntil({ now }: Connection, time: number | null): number {
  const [, redraw] = useState({});
  const left = Math.max(0, (time ?? 0) - now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw({}), (left % 1000) + 10) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function Clock({ connection, room }: { connection: Connection; room: Room }): VNode {
  const left = Math.min(room.seconds, useSecondsUntil(connection, room.endsAt));
  return (
    <div
      class={left <= HURRY_SECONDS && room.endsAt ? "time-left hurry" : "time-left"}
      role="timer"
      aria-label={t("Time left")}
      style={{ "--share": left / room.seconds }}
    >
      {room.endsAt ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "–"}
    </div>
  );
}

export const Countdown = ({ room, seconds }: { room: Room; seconds: number }): VNode => (
  <div class="get-ready">
    <h1>{roundText(room)}</h1>
    <b key={seconds} aria-hidden="true">
      {seconds}
    </b>
    <p>{t("Get ready…")}</p>
  </div>
);
