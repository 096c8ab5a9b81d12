// Keeps up with one room: by its socket where there can be one, and otherwise by asking.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Room } from "../../../worker/api";
import type { Api, ApiError } from "../../app/api";
import { createResource, onReturn, type Fetched } from "../../app/resource";
import { keepSocket } from "./socket";

const POLL_MS = 4000;
/** The room's own alarm may be late, so a page that has heard nothing this long after the time asks. */
const OVERDUE_MS = 1500;

export type Connection = {
  room: ReadonlySignal<Room | undefined>;
  /** Why the room cannot be seen, or may be out of date. */
  error: ReadonlySignal<ApiError | undefined>;
  /** The server's time, whatever the device's date says. */
  now(): number;
  /** Takes the Room that an action replied with. */
  accept(room: Room): void;
  /** Follows the room until the result is called. */
  watch(): () => void;
};

export function createConnection(api: Api, code: string): Connection {
  const room = signal<Room>();
  const error = signal<ApiError>();
  let offset = 0;
  const now = (): number => performance.now() + offset;

  function accept(next: Room): void {
    if (next.now < (room.peek()?.now ?? 0)) return;
    offset = next.now - performance.now();
    error.value = undefined;
    room.value = next;
  }

  // The host is sent every player all the same.
  const fetch = (): Promise<Room> =>
    api.call(({ rooms }) => rooms[":code"].$get({ param: { code }, query: { players: "few" } }));
  const isAdmitted = computed(() => Boolean(room.value) && (error.value?.temporary ?? true));

  function watch(): () => void {
    const polled = createResource(fetch, () => POLL_MS);
    let stopPolling: (() => void) | undefined;
    let stopSocket: (() => void) | undefined;
    let overdue: ReturnType<typeof setTimeout> | undefined;
    let isLive = false;

    function setLive(live: boolean): void {
      isLive = live;
      if (live) stopPolling = void stopPolling?.();
      else stopPolling ??= polled.watch();
    }

    /** Polling has its own times, and keeps to the server's pauses. */
    const check = (): unknown => isLive && !document.hidden && fetch().then(accept, () => undefined);

    function takePoll({ data, error: failure }: Fetched<Room>): void {
      // A failure that may pass says nothing against an earlier refusal.
      if (failure && !(failure.temporary && error.peek()?.temporary === false)) error.value = failure;
      else if (!failure && data) accept(data);
    }

    setLive(false);
    const stops = [
      polled.state.subscribe(takePoll),
      isAdmitted.subscribe((admitted) => {
        stopSocket?.();
        stopSocket = admitted ? keepSocket(code, { onRoom: accept, onLive: setLive }) : undefined;
        // Polling stopped at the door.
        if (admitted && polled.state.peek().error) polled.refresh();
      }),
      room.subscribe((latest) => {
        clearTimeout(overdue);
        if (latest?.endsAt) overdue = setTimeout(check, Math.max(0, latest.endsAt - now()) + OVERDUE_MS);
      }),
      // `performance.now()` stands still while a device sleeps.
      onReturn(check),
    ];
    return () => {
      for (const stop of [...stops, stopSocket, stopPolling]) stop?.();
      clearTimeout(overdue);
    };
  }

  return { room, error, now, accept, watch };
}
