import type { VNode } from "preact";
import type { Progress } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { Trouble } from "../../ui/trouble";

/** The first word from `start` on that has not been finished, or -1. */
export const nextToPlay = ({ progress }: Progress, start = 0): number =>
  progress.findIndex(({ word }, index) => index >= start && word === undefined);

export const nextToPractise = ({ progress }: Progress, start = 0): number =>
  progress.findIndex(({ status }, index) => index >= start && status === "lost");

type Props = { code: string; pupil: string; children(lesson: Progress, warning?: string): VNode };

/** Fetches how a pupil stands, or says why they can no longer play. */
export function WithProgress({ code, pupil, children }: Props): VNode {
  const { api } = useApp();
  const json = { code, pupil };
  const loaded = useLoad(() => api.call((routes) => routes.sets.open.$post({ json })), [json]);
  const { data, error } = loaded;
  if (data?.current) return children(data.current, error && `${error.message} ${t("This may be out of date.")}`);
  if (error?.code === "not_found") return <Trouble title={t("Word set")} message={t("This set has been deleted.")} />;
  return (
    <Page title={data?.title ?? t("Word set")}>
      <Loaded from={loaded}>
        {() => (
          <section class="card">
            <p role="alert">{t("You are no longer in this set. Its maker may have removed you.")}</p>
            <a class="button" href={doorPath(code)}>
              {t("Join again")}
            </a>
          </section>
        )}
      </Loaded>
    </Page>
  );
}

export const doorPath = (code: string): string => `/s/${code}`;

export const overviewPath = (code: string): string => `/s/${code}/words`;

/** `round` names one run of practice, so that a reload carries on with it and the next run starts afresh. */
export const wordPath = (code: string, index: number, round?: string): string =>
  `/s/${code}/${index + 1}${round ? `?practice=${encodeURIComponent(round)}` : ""}`;
