import { signal, type ReadonlySignal } from "@preact/signals";
import type { ApiError } from "./api";

const LONGEST_WAIT_MS = 15_000;

export const retryDelay = (failures: number): number => Math.min(LONGEST_WAIT_MS, 1000 * 2 ** failures);

/** Calls back when the player comes back to the page, or the page to the network. Returns a way to stop. */
export function onReturn(callback: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["visibilitychange", "focus", "online"])
    addEventListener(event, () => document.hidden || callback(), { signal: listening.signal });
  return () => listening.abort();
}

/** With neither, it is loading. With both, `data` is older than a fetch that has failed since. */
export type Fetched<Data> = { data?: Data; error?: ApiError };

export type Resource<Data> = {
  state: ReadonlySignal<Fetched<Data>>;
  /** Fetches it again, as the player asked. Only the latest fetch counts. */
  reload(): Promise<void>;
  /** Fetches it again, unless the server has asked for a pause. */
  refresh(): void;
  /** Fetches it now and on every return, and retries a failure that may pass, until the result is called. */
  watch(): () => void;
};

/** Something that the server knows and a screen shows. With `pollMs`, each reply is followed by another fetch. */
export function createResource<Data>(fetch: () => Promise<Data>, pollMs?: (data: Data) => number): Resource<Data> {
  const state = signal<Fetched<Data>>({});
  let latest: Promise<Data> | undefined;
  let failures = 0;
  let next: ReturnType<typeof setTimeout> | undefined;
  /** The server has asked for a pause, which only the player's own request cuts short. */
  let isHeld = false;

  function cancel(): void {
    clearTimeout(next);
    isHeld = false;
    latest = undefined;
  }

  /** A hidden page waits for the player's return. */
  function reloadAfter(delay: number): void {
    next = setTimeout(() => (document.hidden ? cancel() : reload()), delay);
  }

  async function reload(): Promise<void> {
    cancel();
    const fetching = (latest = fetch());
    const outcome = await fetching.then(
      (data): Fetched<Data> => ({ data }),
      (error: ApiError) => ({ error, data: error.temporary ? state.peek().data : undefined }),
    );
    if (fetching !== latest) return;
    latest = undefined;
    state.value = outcome;
    const { data, error } = outcome;
    if (error?.temporary) {
      isHeld = error.retryAfterMs > 0;
      return reloadAfter(Math.max(error.retryAfterMs, retryDelay(failures++)));
    }
    failures = 0;
    if (pollMs && !error) reloadAfter(pollMs(data!));
  }

  function refresh(): void {
    if (!isHeld) void reload();
  }

  return {
    state,
    reload,
    refresh,
    watch() {
      const stopListening = onReturn(() => latest ?? refresh());
      void reload();
      return () => {
        stopListening();
        cancel();
      };
    },
  };
}
