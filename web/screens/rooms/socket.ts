import type { Room } from "../../../worker/api";
import { onReturn } from "../../app/resource";

const PING_MS = 30_000;
const PONG_MS = 8000;
/** Each attempt may cost a request, and some networks will never let one through. */
const LONGEST_WAIT_MS = 120_000;
/** The player was removed, the room is gone, or it is open in too many tabs. */
const SHUT_OUT = 4000;

type Listener = { onRoom(room: Room): void; onLive(isLive: boolean): void };

/** Keeps a room's socket open until the result is called. It is live only once something has come through it. */
export function keepSocket(code: string, { onRoom, onLive }: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(delay: number, work: () => unknown): void {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function close(): void {
    clearTimeout(timer);
    socket?.close();
    socket = undefined;
  }

  function drop(mayRetry = true): void {
    close();
    // A deploy drops every socket at once, so they come back at different moments.
    const delay = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** failures++) * (0.5 + Math.random() / 2);
    if (mayRetry) after(delay, () => document.hidden || open());
    onLive(false);
  }

  function ping(): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(PONG_MS, drop);
  }

  function open(): void {
    const opened = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${code}/live`));
    after(PONG_MS, drop);
    opened.addEventListener("open", ping);
    opened.addEventListener("close", (event) => opened === socket && drop(event.code !== SHUT_OUT));
    opened.addEventListener("message", ({ data }) => {
      if (opened !== socket) return;
      if (data === "pong") return after(PING_MS, ping);
      failures = 0;
      onRoom(JSON.parse(data));
      onLive(true);
    });
  }

  open();
  const stopListening = onReturn(() => (socket ? ping() : open()));
  return () => {
    stopListening();
    close();
  };
}
