import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { useApp } from "../../app/app";
import { NameForm } from "../../app/name-form";
import { detailsOf } from "../../games/details";
import { dailyPath, MODES, titleOf } from "../../games/modes";
import { useAlphabet } from "../../text/alphabet";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { ShareButton } from "../../ui/share-button";
import { LadderEarned, mayClimb } from "../ladder";
import { againPath, leaderboardPath } from "../links";
import { writtenAnswers, Definitions, LookUp } from "./answers";
import { Fairness } from "./fairness";
import "../../ui/styles/text-face.css";
import "./ending.css";
import { Countdown, RestOfDay } from "./rest-of-day";
import { Reward } from "./reward";
import { shareText } from "./share";

const CONFETTI = 14;
const CLASSIC_FIRST = MODES.toSorted((a, b) => Number(a.evil) - Number(b.evil));

function Narrowing({ game: { remainingByTurn = [], turns } }: { game: Game }): VNode | null {
  const { upper } = useAlphabet();
  if (remainingByTurn.length < 2) return null;
  // Once it is down to one word, there is nothing more to chart.
  const rows = remainingByTurn.slice(0, remainingByTurn.indexOf(1) + 1 || undefined).map((value, turn) => ({
    label: turn > 0 ? upper(turns[turn - 1]!.guess) : t("Start", { context: "before the first guess" }),
    value,
  }));
  return <Bars title={t("Words it could hide behind")} rows={rows} scale={Math.log1p} compact />;
}

type Props = { game: Game; standing: string; commitment: string | undefined };

export function Result({ game, standing, commitment }: Props): VNode {
  const { answers = [] } = game;
  // Several answers stand two to a line.
  const columns = answers.length > 1 ? 2 * game.length + 4 : game.length;
  const { settings, player, clock } = useApp();
  const won = game.status === "won";
  // Once shown, the form stays to say that the name was saved.
  const askName = useRef(false);
  askName.current ||= won && game.ranked && player.name.value === null;
  const isOld = game.day !== null && game.day < clock.today.value;
  const next = CLASSIC_FIRST.find((mode) => !["won", "lost"].includes(player.statusOf(mode)));
  const heading = useRef<HTMLHeadingElement>(null);
  // Without this the dialog would focus a button, and scroll the answer away on a small screen.
  useLayoutEffect(() => heading.current!.setAttribute("autofocus", ""), []);

  return (
    <div class="result">
      {won && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, at) => (
            <i key={at} style={{ "--at": at }} />
          ))}
        </div>
      )}
      <h2 ref={heading} tabIndex={-1} style={{ "--columns": columns }}>
        <small>{standing}</small>{" "}
        <span lang={game.language} translate={false}>
          {writtenAnswers(game)}
        </span>
      </h2>
      {game.line && (
        <p class="closing-line" dir="auto" lang={game.language}>
          {game.line}
        </p>
      )}
      {won && (game.ranked ? <Reward game={game} /> : <p class="reward aside">{t("This game was not ranked.")}</p>)}
      {mayClimb(game) && <LadderEarned game={game} />}
      <Definitions game={game} />
      <LookUp game={game} />
      <ShareButton
        label={t("Share")}
        what={t("Result")}
        copied={t("Result copied to the clipboard.")}
        text={shareText(game, settings.squares.value, location.host)}
      />
      {askName.current && <NameForm label={t("Add your name for the leaderboards")} />}
      <nav class="actions pairs" aria-label={t("What next")}>
        {detailsOf(game.game).review && game.turns.length > 0 && (
          <a class="button" href={`/review/${game.id}`}>
            {t("Review")}
          </a>
        )}
        <a class="button" href={leaderboardPath(game)}>
          {t("Leaderboard")}
        </a>
        <a class="button" href={againPath(game)}>
          {t("Play again")}
        </a>
        <a class="button" href="/home">
          {t("Home")}
        </a>
        {next && (
          <a class="button next" href={dailyPath(next)} onClick={clock.catchUp}>
            {t("Next: today's {game}", { game: titleOf(next) })}
          </a>
        )}
      </nav>
      {game.day === clock.today.value && <RestOfDay game={game} />}
      <Fairness game={game} commitment={commitment} />
      {!isOld && <Countdown />}
      <Narrowing game={game} />
    </div>
  );
}
