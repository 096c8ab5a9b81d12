import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import { useLayoutEffect } from "preact/hooks";
import type { LanguageCode, Mode } from "../../../worker/api";
import { addDays, isDay } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { languageIn, WORDS_LANGUAGE } from "../../app/language";
import { STATUS_NAMES } from "../../app/player";
import { allSaves } from "../../app/saves";
import { definitionOf } from "../../games";
import { dailyPath, modeOf, slugOf, titleOf } from "../../games/modes";
import { inLanguage } from "../../play/links";
import { useOpenGame } from "../../play/open-games";
import { Play } from "../../play/play";
import { requestedGame } from "../../play/sources";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { EvilSwitch } from "../../ui/evil-switch";
import { IS_FRAME } from "../../ui/framed";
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

type Props = { mode: Mode; language: LanguageCode };

/** Leads between a game's two dailies, and shows how the evil one stands, which is known in the player's own language. */
function OtherDaily({ mode: { game, evil }, language }: Props): VNode {
  const { player, clock } = useApp();
  const { route } = useLocation();
  const title = titleOf({ game, evil: true });
  const status = language === WORDS_LANGUAGE && player.statusOf({ game, evil: true });
  function go(toEvil: boolean): void {
    clock.catchUp();
    route(inLanguage(dailyPath({ game, evil: toEvil }), language));
  }
  return (
    <EvilSwitch on={evil} label={status ? `${title}, ${STATUS_NAMES[status]}` : title} onChange={go}>
      {status && <Icon name={status} />}
    </EvilSwitch>
  );
}

/** A shared link names its day. While that is today, it leads to the daily's usual address. */
function ToUsualAddress({ mode, language, day }: Props & { day: string }): null {
  const { clock } = useApp();
  const { route } = useLocation();
  useLayoutEffect(() => {
    clock.catchUp();
    // A tab that was left open may only now have learned that the day is over.
    if (day === clock.today.peek()) route(inLanguage(dailyPath(mode), language), true);
  }, []);
  return null;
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
  if (params.day === today.value) return <ToUsualAddress mode={mode} language={language} day={day} />;

  const path = savePath(mode, day, language);
  const request = { ...mode, language, day };
  if (params.day && day < today.value) return <PastDay key={path} path={path} request={request} />;

  const unfinished = !params.day && language === WORDS_LANGUAGE && unfinishedBefore(mode, day);
  return (
    <Play
      key={path}
      mode={mode}
      language={language}
      lead={
        !params.day && !IS_FRAME && definitionOf(mode.game).evilTitle && <OtherDaily mode={mode} language={language} />
      }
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
