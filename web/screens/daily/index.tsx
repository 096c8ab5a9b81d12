import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import type { LanguageCode, Mode } from "../../../worker/api";
import { addDays, isDay } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { languageIn, WORDS_LANGUAGE } from "../../app/language";
import { STATUS_NAMES } from "../../app/player";
import { allSaves } from "../../app/saves";
import { definitionOf } from "../../games";
import { dailyPath, modeOf, slugOf, titleOf } from "../../games/modes";
import { useOpenGame } from "../../play/open-games";
import { Play } from "../../play/play";
import { requestedGame } from "../../play/sources";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { EvilSwitch } from "../../ui/evil-switch";
import { Icon } from "../../ui/icon";
import { NotFound } from "../../ui/trouble";
import { PastDay } from "./past-day";

/** A daily can be finished for about a week. */
const GRACE_DAYS = 7;

/** Where a daily is saved. English saves are older than the other languages, and name none. */
const savePath = (mode: Mode, day: string, language: LanguageCode): string =>
  `/daily/${slugOf(mode)}/${day}${language === "en" ? "" : `?language=${language}`}`;

/** The date of a recent daily that this browser left half played. */
function unfinishedBefore(mode: Mode, day: string): string | undefined {
  for (const { path, progress, over } of allSaves()) {
    const earlier = path.split(/[/?]/)[3]!;
    const isRecent = earlier < day && earlier >= addDays(day, -GRACE_DAYS);
    if (progress > 0 && !over && isRecent && path === savePath(mode, earlier, WORDS_LANGUAGE)) return earlier;
  }
  return undefined;
}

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
  const { params, query } = useRoute();
  const { playDay, today, catchUp } = app.clock;
  const mode = modeOf(params.mode);
  const day = params.day ?? playDay.value;
  if (!mode || !isDay(day)) return <NotFound />;

  const language = languageIn(query);
  const path = savePath(mode, day, language);
  const request = { ...mode, language, day };
  if (params.day && day < today.value) return <PastDay key={path} path={path} request={request} />;

  const isOwn = !params.day && language === WORDS_LANGUAGE;
  const unfinished = isOwn && unfinishedBefore(mode, day);
  return (
    <Play
      key={path}
      mode={mode}
      language={language}
      lead={isOwn && definitionOf(mode.game).evilTitle && <OtherDaily mode={mode} />}
      model={openGame(requestedGame(app, path, { ...request, archive: "resume" }))}
    >
      {!params.day && day !== today.value && (
        <button class="primary new-day" onClick={catchUp}>
          {t("Play the new day's puzzle")}
        </button>
      )}
      {unfinished && (
        <a class="button new-day" href={savePath(mode, unfinished, language)}>
          {t("Finish your puzzle of {day}", { day: formatDay(unfinished) })}
        </a>
      )}
    </Play>
  );
}
