import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isDay } from "../../../worker/common/days";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import { titleOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { Play, type PlayProps } from "../../play/play";
import { isOpenOn, setDailyPath, useSetDaily, type SetDaily } from "../../play/set-daily";
import { requestedGame } from "../../play/sources";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Keyhole } from "../../ui/icon";
import { useTitle } from "../../ui/title";
import { NotFound } from "../../ui/trouble";
import { NewDay, ToUsualAddress, Unfinished } from "../daily/other-days";
import { PastDay } from "../daily/past-day";
import { ReportDaily } from "../shared/report";
import { WordHint } from "../shared/word-hint";

const inFull = (day: string): string => formatDay(day, { dateStyle: "long" });

/** Why a day has no game, if its cover can tell. */
export function reasonForNone({ closed, firstDay, lastDay }: SetDaily, day: string): string | undefined {
  if (closed) return t("This daily has been closed by its maker.");
  if (day < firstDay) return t("This daily begins on {day}.", { day: inFull(firstDay) });
  if (day > lastDay) return t("The last puzzle was on {day}. Its maker may add more.", { day: inFull(lastDay) });
  return undefined;
}

function NoPuzzle({ daily, message }: { daily: SetDaily; message?: string }): VNode {
  const { today, catchUp } = useApp().clock;
  useTitle(daily.title);
  // With no game to interrupt, a new day need not wait to be asked for.
  useEffect(catchUp, [today.value]);
  return (
    <div class="trouble">
      <Keyhole />
      <h1>{today.value < daily.firstDay ? t("Coming soon") : t("No puzzle")}</h1>
      <p role="alert">{message}</p>
      {!daily.closed && today.value > daily.firstDay && (
        <a class="button primary" href={setDailyPath(daily, "archive")}>
          {t("Play an earlier puzzle")}
        </a>
      )}
      <ReportDaily code={daily.code} />
    </div>
  );
}

/** The site's own game screen, with the daily's title and the word's hint. */
function Board({ children, ...props }: PlayProps): VNode {
  const daily = useSetDaily()!;
  const game = props.model.game.value;
  const isOtherGame = game && game.game !== daily.game;
  const noGame = <NoPuzzle daily={daily} message={props.model.fault.value} />;
  return (
    <Play {...props} language={knownLanguage(daily.language)} guest={{ title: daily.title, noGame }}>
      {children}
      <WordHint
        hint={game?.hint}
        note={isOtherGame ? t("This one is played as {game}.", { game: titleOf(game) }) : ""}
      />
    </Play>
  );
}

/** The game of the day that the address has `named`, or else today's. */
export function Puzzle({ daily, named }: { daily: SetDaily; named?: string }): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const today = app.clock.today.value;
  const day = named ?? app.clock.playDay.value;
  if (!isDay(day)) return <NotFound />;
  if (named === today) return <ToUsualAddress path={setDailyPath(daily)} day={day} />;
  // Once it is closed, a game that was begun can still be finished, and only the server knows of one.
  if (day < daily.firstDay || day > daily.lastDay)
    return <NoPuzzle daily={daily} message={reasonForNone(daily, day)} />;

  const pathOn = (each: string): string => setDailyPath(daily, each);
  const path = pathOn(day);
  const request = { game: daily.game, evil: false, set: daily.code, day };
  if (named && day < today) return <PastDay key={path} path={path} request={request} Screen={Board} />;
  return (
    <Board key={path} mode={request} model={modelOf(requestedGame(app, path, { ...request, archive: "resume" }))}>
      {!named && day !== today && isOpenOn(daily, today) && <NewDay />}
      {!named && <Unfinished before={day} pathOn={pathOn} />}
    </Board>
  );
}
