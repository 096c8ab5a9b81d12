import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useApp } from "../state/app";
import { modeOf, slugOf } from "../games/modes";
import { allSaves } from "../state/saves";
import { requestedGame } from "../play/sources";
import { Play } from "../play/play";
import { formatDay } from "../text/locale";
import { NotFound } from "./not-found";

/** A daily can be finished for about a week. */
const GRACE_MS = 7 * 86_400_000;

/** The address of a recent daily that this browser left half played. */
const unfinishedBefore = (folder: string, day: string): string | undefined =>
  allSaves().find(({ path, progress, over }) => {
    const age = path.startsWith(folder) ? Date.parse(day) - Date.parse(path.slice(folder.length)) : 0;
    return progress > 0 && !over && age > 0 && age <= GRACE_MS;
  })?.path;

export function Daily(): VNode {
  const app = useApp();
  const { params } = useRoute();
  const { playDay, today, catchUp } = app.clock;
  const mode = modeOf(params.mode);
  const day = params.day ?? playDay.value;
  if (!mode || !/^\d{4}-\d\d-\d\d$/.test(day)) return <NotFound />;

  const folder = `/daily/${slugOf(mode)}/`;
  const path = folder + day;
  const unfinished = !params.day && unfinishedBefore(folder, day);
  return (
    <Play key={path} mode={mode} model={app.gameAt(requestedGame(app, path, { ...mode, day }))}>
      {!params.day && day !== today.value && (
        <button class="primary new-day" onClick={catchUp}>
          Play the new day's puzzle
        </button>
      )}
      {unfinished && (
        <a class="button new-day" href={unfinished}>
          Finish your puzzle of {formatDay(unfinished.slice(folder.length))}
        </a>
      )}
    </Play>
  );
}
