import type { FunctionComponent, VNode } from "preact";
import lazy from "preact-iso/lazy";
import { useEffect } from "preact/hooks";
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

function failedAt(time: number): FunctionComponent {
  return function Unloaded(): VNode {
    useEffect(() => {
      if (performance.now() - time > RECENT_MS) reload();
      else void reloadIfReplaced();
      addEventListener("online", reload);
      return () => removeEventListener("online", reload);
    }, []);
    return <Trouble title="Not loaded" message="This could not be fetched. Check your connection." retry={reload} />;
  };
}

/** A component whose code is fetched when it is first shown. */
export const onDemand = <Props,>(load: () => Promise<{ default: FunctionComponent<Props> }>) =>
  lazy<FunctionComponent<Props>>(() =>
    load().catch(() => ({ default: failedAt(performance.now()) as FunctionComponent<Props> })),
  );
