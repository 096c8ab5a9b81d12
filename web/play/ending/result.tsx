import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { useApp } from "../../state/app";
import { dailyPath, MODES, titleOf } from "../../games/modes";
import { shareText } from "./share";
import "./ending.css";
import { Bars } from "../../ui/bars";
import { NameForm } from "../../widgets/name-form";
import { ShareButton } from "../../ui/share-button";
import { Countdown } from "./countdown";
import { Fairness } from "./fairness";
import { Reward } from "./reward";
import { againPath, leaderboardPath } from "../links";
import { standingOf } from "../captions";

const CONFETTI = 14;

function Definitions({ game: { definitions = [], definitionSource } }: { game: Game }): VNode | null {
  if (definitions.length === 0) return null;
  return (
    <div class="definitions">
      {definitions.map(({ partOfSpeech, text }) => (
        <p key={text}>
          <i>{partOfSpeech}</i> {text}
        </p>
      ))}
      <p class="aside">
        {definitionSource === "oxford" ? "From Oxford Dictionaries, © Oxford University Press" : "From WordNet"}
      </p>
    </div>
  );
}

function Narrowing({ game: { remainingByTurn = [], turns } }: { game: Game }): VNode | null {
  if (remainingByTurn.length < 2) return null;
  // Once it is down to one word, there is nothing more to chart.
  const rows = remainingByTurn.slice(0, remainingByTurn.indexOf(1) + 1 || undefined).map((value, turn) => ({
    label: turns[turn - 1]?.guess.toUpperCase() ?? "Start",
    value,
  }));
  return <Bars title="Words it could hide behind" rows={rows} scale={Math.log1p} compact />;
}

export function Result({ game, commitment }: { game: Game; commitment: string | undefined }): VNode {
  const { settings, player, clock } = useApp();
  const won = game.status === "won";
  // Once shown, the form stays to say that the name was saved.
  const askName = useRef(false);
  askName.current ||= won && player.name.value === null;
  const isOld = game.day !== null && game.day < clock.today.value;
  const next = MODES.find((mode) => !["won", "lost"].includes(player.statusOf(mode)));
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
      <h2 ref={heading} tabIndex={-1} style={{ "--columns": game.length }}>
        <small>{standingOf(game)}</small> <span translate={false}>{game.answer}</span>
      </h2>
      {won && (game.ranked ? <Reward game={game} /> : <p class="reward aside">This game was not ranked.</p>)}
      <Definitions game={game} />
      <ShareButton
        label="Share"
        what="Result"
        text={shareText(game, settings.shownTheme.value === "contrast", location.host)}
      />
      {askName.current && <NameForm label="Add your name for the leaderboards" />}
      <nav class="actions pairs" aria-label="What next">
        {game.turns.length > 0 && (
          <a class="button" href={`/review/${game.id}`}>
            Review
          </a>
        )}
        <a class="button" href={leaderboardPath(game)}>
          Leaderboard
        </a>
        <a class="button" href={againPath(game)}>
          Play again
        </a>
        <a class="button" href="/home">
          Home
        </a>
        {next && (
          <a class="button next" href={dailyPath(next)} onClick={clock.catchUp}>
            Next: today's {titleOf(next)}
          </a>
        )}
      </nav>
      <Fairness game={game} commitment={commitment} />
      {!isOld && <Countdown />}
      <Narrowing game={game} />
    </div>
  );
}
