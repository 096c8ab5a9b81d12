import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Group } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useOffer } from "../../app/offers";
import { detailsOf } from "../../games/details";
import { slugOf } from "../../games/modes";
import { useAlphabet } from "../../text/alphabet";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { ShareButton } from "../../ui/share-button";
import { ladderPath, leaderboardPath } from "../links";
import { setDailyPath, useSetDaily } from "../set-daily";
import { AddName } from "./add-name";
import { writtenAnswers, Definitions, isDefined, LookUp } from "./answers";
import { Countdown } from "./countdown";
import { FairnessAlarm, FairnessMark, verdictOn } from "./fairness";
import "../../ui/styles/text-face.css";
import "./ending.css";
import { GroupResults, useGroupOf } from "./group";
import { Next } from "./next";
import { LadderPoints, Reward, useLadderPoints } from "./reward";
import { shareText } from "./share";

const CONFETTI = 14;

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

/** Leads to whichever board this game matters most on. */
function BoardLink({ game, group, isLadder }: { game: Game; group?: Group | null; isLadder: boolean }): VNode {
  const [label, path] = group
    ? [t("Open the group"), `/groups/${group.id}?mode=${slugOf(game)}`]
    : isLadder
      ? [t("See the ladder"), ladderPath(game)]
      : [
          t("Leaderboard"),
          game.set ? setDailyPath({ code: game.set }, `leaderboard?day=${game.day}`) : leaderboardPath(game),
        ];
  return (
    <a class="further" href={path}>
      {label}
    </a>
  );
}

type Props = { game: Game; standing: string; commitment: string | undefined; takesFocus: boolean };

/**
 * With a dialog's Close it has at most seven controls. So a player has either a way to add a name or a board's link,
 * and an offer takes that place when there is a link to look the word up.
 */
export function Result({ game, standing, commitment, takesFocus }: Props): VNode {
  const { settings, player, clock } = useApp();
  const daily = useSetDaily();
  const count = game.answers?.length ?? 0;
  // Several answers stand two to a line.
  const columns = count > 1 ? 2 * game.length + 4 : game.length;
  const won = game.status === "won";
  const name = player.name.value;
  const verdict = verdictOn(game, commitment);
  const [group, ladder] = [useGroupOf(game), useLadderPoints(game)];
  const [isNamedHere, setNamedHere] = useState(false);
  const offer = useOffer(takesFocus && game.ranked && Boolean(game.day) && !daily);
  const isFull = offer && !isDefined(game);
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    if (!takesFocus && !isNamedHere) return;
    // A dialog that is about to open would otherwise focus a button, and scroll the answer away on a small screen.
    heading.current!.setAttribute("autofocus", "");
    heading.current!.focus({ preventScroll: true });
  }, [isNamedHere]);

  return (
    <div class="result">
      {won && takesFocus && (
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
      {verdict === "failed" && <FairnessAlarm count={count} />}
      {game.line && (
        <p class="closing-line" dir="auto" lang={game.language}>
          {game.line}
        </p>
      )}
      <Definitions game={game} />
      {/* A maker's word may be in no dictionary. */}
      {!daily && <LookUp game={game} />}
      <div class="earned">
        <LadderPoints from={ladder} />
        {game.ranked ? <Reward game={game} /> : won && <p class="reward aside">{t("This game was not ranked.")}</p>}
        <GroupResults from={group} />
        <Narrowing game={game} />
      </div>
      <div class="onwards">
        {offer && (
          <div class="offer">
            <p role="status">{offer.text}</p>
            {offer.accept}
          </div>
        )}
        <ShareButton
          label={t("Share")}
          what={t("Result")}
          copied={t("Result copied to the clipboard.")}
          text={shareText(game, settings.squares.value, location.host, { title: daily?.title })}
        />
        {detailsOf(game.game).review && !daily && game.turns.length > 0 && (
          <a class="button" href={`/review/${game.id}`}>
            {t("Review")}
          </a>
        )}
        <Next game={game} />
      </div>
      {game.day === clock.today.value && <Countdown />}
      <div class="foot">
        {isFull ? null : name === null && !daily?.isMaker ? (
          <AddName game={game} onSaved={() => setNamedHere(true)} />
        ) : (
          <BoardLink game={game} group={group.data} isLadder={typeof ladder.data === "number"} />
        )}
        {verdict !== "failed" && <FairnessMark verdict={verdict} count={count} />}
        <p class="aside" role="status">
          {isNamedHere ? t("Saved. You are {name}.", { name: name ?? "" }) : ""}
        </p>
      </div>
    </div>
  );
}
