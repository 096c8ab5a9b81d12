import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import type { Mode } from "../../worker/api";
import { entryOf } from "../games";
import { dailyPath, modeOf, slugOf, titleOf } from "../games/modes";
import { useOpenGame } from "../play/open-games";
import { Play } from "../play/play";
import { requestedGame } from "../play/sources";
import { useApp } from "../state/app";
import { STATUS_NAMES } from "../state/player";
import { allSaves } from "../state/saves";
import { formatDay } from "../text/locale";
import { t } from "../text/t";
import { EvilSwitch } from "../ui/evil-switch";
import { Icon } from "../ui/icon";
import { NotFound } from "./not-found";

/** A daily can be finished for about a week. */
const GRACE_MS = 7 * 86_400_000;

/** The address of a recent daily that this browser left half played. */
const unfinishedBefore = (folder: string, day: string): string | undefined =>
  allSaves().find(({ path, progress, over }) => {
    const age = path.startsWith(folder) ? Date.parse(day) - Date.parse(path.slice(folder.length)) : 0;
    return progress > 0 && !over && age > 0 && age <= GRACE_MS;
  })?.path;

/** Leads between a game's two dailies, and shows how the evil one stands. */
function OtherDaily({ mode: { game, evil } }: { mode: Mode }): VNode {
  const { player, clock } = useApp();
  const { route } = useLocation();
  const status = player.statusOf({ game, evil: true });
  function go(toEvil: boolean): void {
    clock.catchUp();
    route(dailyPath({ game, evil: toEvil }));
  }
  return (
    <EvilSwitch on={evil} label={`${titleOf({ game, evil: true })}, ${STATUS_NAMES[status]}`} onChange={go}>
      <Icon name={status} />
    </EvilSwitch>
  );
}

export function Daily(): VNode {
  const app = useApp();
  const openGame = useOpenGame();
  const { params } = useRoute();
  const { playDay, today, catchUp } = app.clock;
  const mode = modeOf(params.mode);
  const day = params.day ?? playDay.value;
  if (!mode || !/^\d{4}-\d\d-\d\d$/.test(day)) return <NotFound />;

  const folder = `/daily/${slugOf(mode)}/`;
  const path = folder + day;
  const unfinished = !params.day && unfinishedBefore(folder, day);
  return (
    <Play
      key={path}
      mode={mode}
      lead={!params.day && entryOf(mode.game).evilTitle && <OtherDaily mode={mode} />}
      model={openGame(requestedGame(app, path, { ...mode, day }))}
    >
      {!params.day && day !== today.value && (
        <button class="primary new-day" onClick={catchUp}>
          {t("Play the new day's puzzle")}
        </button>
      )}
      {unfinished && (
        <a class="button new-day" href={unfinished}>
          {t("Finish your puzzle of {day}", { day: formatDay(unfinished.slice(folder.length)) })}
        </a>
      )}
    </Play>
  );
}
