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
  /** Fetches it again. Only the latest fetch counts. */
  reload(): Promise<void>;
  /** Fetches it now and on every return, and retries a failure that may pass, until the result is called. */
  watch(): () => void;
};

/** Something that the server knows and a screen shows. */
export function createResource<Data>(fetch: () => Promise<Data>): Resource<Data> {
  const state = signal<Fetched<Data>>({});
  let latest: Promise<Data> | undefined;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function reload(): Promise<void> {
    clearTimeout(retry);
    const fetching = (latest = fetch());
    const outcome = await fetching.then(
      (data): Fetched<Data> => ({ data }),
      (error: ApiError) => ({ error, data: error.temporary ? state.peek().data : undefined }),
    );
    if (fetching !== latest) return;
    latest = undefined;
    state.value = outcome;
    if (outcome.error?.temporary) retry = setTimeout(() => document.hidden || reload(), retryDelay(failures++));
    else failures = 0;
  }

  return {
    state,
    reload,
    watch() {
      const stopListening = onReturn(() => latest ?? reload());
      void reload();
      return () => {
        stopListening();
        clearTimeout(retry);
        latest = undefined;
      };
    },
  };
}
