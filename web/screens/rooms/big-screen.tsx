// For a projector. It is drawn from the Room alone, which has no answer until the round ends.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Room } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import { titleOf } from "../../games/modes";
import { boardPartOf, gridPartOf } from "../../games/parts";
import { standingOf } from "../../play/captions";
import { AlphabetContext, ALPHABETS } from "../../text/alphabet";
import { t } from "../../text/t";
import { Keyhole } from "../../ui/icon";
import { useTitle } from "../../ui/title";
import { spaced } from "../shared/directions";
import "./big-screen.css";
import { sharedGame } from "./ballot";
import { Clock, Countdown, useSecondsUntil } from "./clock";
import { Dictation } from "./dictation";
import { EndRound, Manage, Start, type RoomProps } from "./hosting";
import { Invitation } from "./invitation";
import { Answer, outcomeTitle } from "./outcome";
import { Arrivals, Grids, Podium, Standings } from "./players";
import { Hint } from "./round";
import { Votes } from "./votes";
import { doneText, placeText, roundKey, roundText, sizeText, summaryOf } from "./wording";

/** The space for the grids on a 16:9 screen, and what each needs besides its squares, in any one unit. */
const WALL = { width: 124, height: 56, margin: 1.4, name: 2.6 };
const MOST_RANKED = 8;

/** How many grids to a row make their squares largest. */
function gridsAcross({ board, size }: Room): number {
  const { columns, rows } = gridPartOf(board!.game).gridSize(board!);
  const square = (across: number): number =>
    Math.min(
      (WALL.width / across - WALL.margin) / columns,
      (WALL.height / Math.ceil(size / across) - WALL.name) / rows,
    );
  const counts = Array.from({ length: size }, (_, index) => index + 1);
  return counts.reduce((best, across) => (square(across) > square(best) ? across : best), 1);
}

function Wall({ room }: { room: Room }): VNode {
  const across = gridsAcross(room);
  return (
    <div class="wall" style={{ "--across": across, "--down": Math.ceil(room.size / across) }}>
      <Grids room={room} players={room.players} />
    </div>
  );
}

function SharedBoard({ room }: { room: Room }): VNode {
  const game = sharedGame(room)!;
  const play = boardPartOf(game.game);
  return (
    <AlphabetContext.Provider value={ALPHABETS[knownLanguage(game.language)]}>
      <div class="shared-board">
        <div>
          <play.Board game={game} waiting={[]} draft="" setAside="" isWelcoming refused={false} />
        </div>
      </div>
    </AlphabetContext.Provider>
  );
}

function Scene({ room }: { room: Room }): VNode {
  const { phase, together, players } = room;
  const game = sharedGame(room);
  if (phase === "lobby")
    return (
      <div class="halves">
        {room.isLocked ? <h2>{t("The room is locked. Nobody else can join.")}</h2> : <Invitation code={room.code} />}
        <section class="joined">
          <h2>{sizeText(room)}</h2>
          <Arrivals room={room} />
        </section>
      </div>
    );
  if (phase === "playing" && !game) return <Wall room={room} />;
  if (phase === "playing")
    return (
      <div class="halves">
        <SharedBoard room={room} />
        <div class="stack">
          <h2>{standingOf(game!, boardPartOf(game!.game))}</h2>
          <Votes room={room} />
        </div>
      </div>
    );
  const hasPodium = phase === "over" && !together;
  return (
    <div class="halves">
      {together && <SharedBoard room={room} />}
      <div class="stack">
        {hasPodium && <Podium room={room} />}
        <div class={hasPodium ? "ending in-brief" : "ending"}>
          <Answer room={room} />
        </div>
        {together && players[0] && <h2>{placeText(room, players[0])}</h2>}
      </div>
      {!together && <Standings room={room} players={players.slice(0, MOST_RANKED)} />}
    </div>
  );
}

export function BigScreen(props: RoomProps): VNode {
  const { connection, room } = props;
  const { spoken } = useApp();
  const { phase, round } = room;
  const isOn = phase === "playing";
  const countdown = useSecondsUntil(connection, isOn ? room.startsAt : null);
  const title = phase === "lobby" ? (room.title ?? titleOf(room)) : isOn ? roundText(room) : outcomeTitle(room);
  useTitle(title, room.evil);
  useEffect(() => {
    if (round > 0 && countdown === 0)
      spoken.value = isOn ? t("Round {round} has begun.", { round }) : t("Round {round} is over.", { round });
  }, [phase, round, countdown === 0]);

  if (countdown > 0)
    return (
      <div class="big-screen">
        <Countdown room={room} seconds={countdown} />
      </div>
    );
  return (
    <div class="big-screen">
      <div class="top">
        <a href="/home" aria-label={t("Home")}>
          <Keyhole />
        </a>
        <h1>{title}</h1>
        <p>{isOn ? !room.together && doneText(room) : phase === "lobby" ? summaryOf(room) : sizeText(room)}</p>
        {isOn && <Clock {...props} />}
      </div>
      {isOn && <Hint room={room} />}
      <Scene room={room} />
      <div class="bottom">
        <p translate={false}>
          {phase !== "lobby" && !room.isLocked && (
            <>
              {location.host}/r <b>{spaced(room.code)}</b>
            </>
          )}
        </p>
        <Dictation key={roundKey(room)} room={room} />
        <Manage {...props} />
        {isOn ? <EndRound {...props} /> : <Start {...props} />}
      </div>
    </div>
  );
}
