import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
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

function failedAt(time: number): FunctionComponent {
  return function Unloaded(): VNode {
    useEffect(() => {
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

/** Code that a screen needs. Calling it starts the fetch, and the calling component is drawn again when that ends. */
export type Code<Value> = () => { value?: Value; Failure?: FunctionComponent };

export function codeOnDemand<Value>(load: () => Promise<{ default: Value }>): Code<Value> {
  const state = signal<ReturnType<Code<Value>>>({});
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= load().then(
      (module) => (state.value = { value: module.default }),
      () => (state.value = { Failure: failedAt(performance.now()) }),
    );
    return state.value;
  };
}

/** Shows its children once the code that they need is here. */
export function WithCode<Value>({
  from,
  children,
}: {
  from: Code<Value>;
  children(value: Value): VNode;
}): VNode | null {
  const { value, Failure } = from();
  return value ? children(value) : Failure ? <Failure /> : null;
}
