import type { FunctionComponent, VNode } from "preact";
import { lazy } from "preact-iso";
import { useEffect } from "preact/hooks";
import { t } from "../text/t";
import { Trouble } from "./trouble";

const RECENT_MS = 2000;

/** Browsers remember a failed import, so only a reload can fetch it again. Games are saved, so nothing is lost. */
const reload = (): unknown => navigator.onLine && location.reload();

/** After a deploy, this page's own script is gone from the server, along with all that it would load. */
const reloadIfReplaced = (): Promise<unknown> =>
  fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status === 404 && reload(),
    () => undefined,
  );

function failedAt(time: number): () => VNode {
  return function NotLoaded(): VNode {
    useEffect(() => {
      // A failure from some time ago has probably passed.
      if (performance.now() - time > RECENT_MS) reload();
      else void reloadIfReplaced();
      addEventListener("online", reload);
      return () => removeEventListener("online", reload);
    }, []);
    return (
      <Trouble
        title={t("Not loaded")}
        message={t("This could not be fetched. Check your connection.")}
        retry={reload}
      />
    );
  };
}

async function loadLaterMessages(): Promise<void> {
  Object.assign(MESSAGES, (await import(/* @vite-ignore */ LATER_CATALOGUE)).default);
}

type Lazy<Props> = FunctionComponent<Props> & { preload(): Promise<unknown> };

/** A component whose code is fetched when it is first shown. If that fails, it says so and offers a retry. */
export const lazyOrRetry = <Props,>(load: () => Promise<{ default: FunctionComponent<Props> }>): Lazy<Props> =>
  lazy<FunctionComponent<Props>>(() =>
    loadLaterMessages()
      .then(load)
      .catch(() => ({ default: failedAt(performance.now()) })),
  );
