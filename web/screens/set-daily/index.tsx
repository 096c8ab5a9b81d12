// A daily that somebody made, as its players see it.
import type { FunctionComponent, VNode } from "preact";
import { useRoute } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import type { OpenedSet } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";
import { SetDailyContext, type SetDaily } from "../../play/set-daily";
import { t } from "../../text/t";
import { accentStyle } from "../../ui/accent";
import "../../ui/accented.css";
import { Trouble } from "../../ui/trouble";
import { Header } from "./header";
import { Archive, Rules, Stats } from "./pages";
import { Puzzle } from "./puzzle";
import "./set-daily.css";
import { TopTen } from "./top-ten";

/** Anything else after the code is a day. */
const PAGES = new Map<string | undefined, FunctionComponent<{ daily: SetDaily }>>([
  ["archive", Archive],
  ["leaderboard", TopTen],
  ["stats", Stats],
  ["rules", Rules],
]);

export function useCover(code: string): Load<OpenedSet> {
  const { api, clock } = useApp();
  const cover = useLoad(() => api.call((routes) => routes.sets.open.$post({ json: { code } })), [code]);
  // By midnight a daily may have more words. The old cover stays meanwhile, and so does the game on screen.
  const askedOn = useRef(clock.today.value);
  useEffect(() => {
    if (askedOn.current !== clock.today.value) cover.reload();
    askedOn.current = clock.today.value;
  }, [clock.today.value]);
  return cover;
}

/** Until a cover comes, nothing is known of a code: it may be a daily's or a lesson's. */
export function NoCover({ error, reload }: Load<OpenedSet>): VNode {
  if (!error) return <div class="loading no-cover" role="img" aria-label={t("Loading")} />;
  return error.temporary ? (
    <Trouble title={t("Not loaded")} message={error.message} retry={reload} />
  ) : (
    <Trouble title={t("No game here")} message={error.message} />
  );
}

export function SetDailyScreen({ daily }: { daily: SetDaily }): VNode {
  const { step } = useRoute().params;
  const Shown = PAGES.get(step);
  return (
    <SetDailyContext.Provider value={daily}>
      <div class={daily.accent ? "set-daily accented" : "set-daily"} style={daily.accent && accentStyle(daily.accent)}>
        <Header daily={daily} />
        {Shown ? <Shown daily={daily} /> : <Puzzle daily={daily} named={step} />}
      </div>
    </SetDailyContext.Provider>
  );
}
