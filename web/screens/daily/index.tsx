import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import type { LanguageCode, Mode } from "../../../worker/api";
import { isDay } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { languageIn, WORDS_LANGUAGE } from "../../app/language";
import { STATUS_NAMES } from "../../app/player";
import { definitionOf } from "../../games";
import { dailyPath, modeOf, slugOf, titleOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { inLanguage } from "../../play/links";
import { Play } from "../../play/play";
import { requestedGame } from "../../play/sources";
import { EvilSwitch } from "../../ui/evil-switch";
import { IS_FRAME } from "../../ui/framed";
import { Icon } from "../../ui/icon";
import { NotFound } from "../../ui/trouble";
import { NewDay, ToUsualAddress, Unfinished } from "./other-days";
import { PastDay } from "./past-day";

/** Where a daily is saved. English saves are older than the other languages, and name none. */
const savePath = (mode: Mode, day: string, language: LanguageCode): string =>
  `/daily/${slugOf(mode)}/${day}${language === "en" ? "" : `?language=${language}`}`;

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

export function Daily(): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const { params, query } = useRoute();
  const { playDay, today } = app.clock;
  const mode = modeOf(params.mode);
  const day = params.day ?? playDay.value;
  if (!mode || !isDay(day)) return <NotFound />;

  const language = languageIn(query);
  if (params.day === today.value) return <ToUsualAddress path={inLanguage(dailyPath(mode), language)} day={day} />;

  const path = savePath(mode, day, language);
  const request = { ...mode, language, day };
  if (params.day && day < today.value) return <PastDay key={path} path={path} request={request} />;

  return (
    <Play
      key={path}
      mode={mode}
      language={language}
      lead={
        !params.day && !IS_FRAME && definitionOf(mode.game).evilTitle && <OtherDaily mode={mode} language={language} />
      }
      model={modelOf(requestedGame(app, path, { ...request, archive: "resume" }))}
    >
      {!params.day && day !== today.value && <NewDay />}
      {!params.day && language === WORDS_LANGUAGE && (
        <Unfinished before={day} pathOn={(earlier) => savePath(mode, earlier, language)} />
      )}
    </Play>
  );
}
