import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LanguageCode, Today } from "../../worker/api";
import { DEFAULT_MODE, titleOf } from "../games/modes";
import { t } from "../text/t";
import { Keyhole } from "../ui/icon";
import { useApp } from "./app";
import { createResource, type Fetched } from "./resource";

export type Load<Data> = Fetched<Data> & { reload(): Promise<void> };

/** The one way for a screen to fetch something. A reply to older `inputs` is never shown. */
export function useLoad<Data>(
  fetch: () => Promise<Data>,
  inputs: unknown[],
  pollMs?: (data: Data) => number,
): Load<Data> {
  const resource = useMemo(() => createResource(fetch, pollMs), [JSON.stringify(inputs)]);
  useEffect(resource.watch, [resource]);
  return { ...resource.state.value, reload: resource.reload };
}

export function Loaded<Data>({ from, children }: { from: Load<Data>; children(data: Data): ComponentChildren }): VNode {
  const { data, error, reload } = from;
  if (data !== undefined) {
    return (
      <>
        {error && (
          <p class="error" role="alert">
            {error.message} {t("This may be out of date.")}
          </p>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <div class="loading" role="img" aria-label={t("Loading")} />;
  return (
    <div class="trouble card">
      <Keyhole />
      <p role="alert">{error.message}</p>
      {error.temporary ? (
        <button onClick={reload}>{t("Try again")}</button>
      ) : (
        <a class="button" href="/">
          {t("Play today's {game}", { game: titleOf(DEFAULT_MODE) })}
        </a>
      )}
    </div>
  );
}

/** A day's scores and ladder games, fetched afresh: `player.today` dates from before the games played since. */
export function useDay(day: string, language: LanguageCode, inputs: unknown[] = []): Load<Today> {
  const { api } = useApp();
  return useLoad(
    () => api.call((routes) => routes.me.today.$get({ query: { day, language } })),
    [day, language, inputs],
  );
}
