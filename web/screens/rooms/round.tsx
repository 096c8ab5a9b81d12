// One round as a player sees it: the countdown, the board, and how it ended.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Game, Room, RoomPlayer } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import { findSave } from "../../app/saves";
import { boardPartOf } from "../../games/parts";
import { useCurtain } from "../../play/ending/curtain";
import { useModelOf } from "../../play/game-models";
import { isOver, type GameModel } from "../../play/model";
import { AnyPlay } from "../../play/typed-play";
import { DOT } from "../../text/lists";
import { t } from "../../text/t";
import { createBallotModel } from "./ballot";
import { Clock, Countdown, useSecondsUntil } from "./clock";
import { EndRound, Manage, type RoomProps } from "./hosting";
import { Outcome } from "./outcome";
import { Grids } from "./players";
import { Votes } from "./votes";
import { doneText, roundKey, roundText, youIn } from "./wording";

/** The nearest in the standings. Fewer fit where each has several boards. */
function rivalsIn({ players, board }: Room): RoomPlayer[] {
  const most = boardPartOf(board!.game).wordCount > 1 ? 3 : 6;
  const place = players.findIndex(({ isYou }) => isYou);
  const first = Math.max(0, Math.min(place - Math.ceil(most / 2), players.length - 1 - most));
  return players.filter(({ isYou }) => !isYou).slice(first, first + most);
}

function useModel({ connection, room }: RoomProps): GameModel {
  const { api } = useApp();
  const modelOf = useModelOf();
  return useMemo(() => {
    if (room.together) return createBallotModel(api, connection, room);
    const path = `/r/${room.code}#${roundKey(room)}`;
    // Asking the room again could bring a later round's game, and a move that was meant for this one would go there.
    async function fetch(id = model.game.peek()?.id ?? findSave(path)?.id): Promise<Game> {
      const { phase } = connection.room.peek()!;
      const game = await api.call(({ games }) =>
        id ? games[":id"].$get({ param: { id } }) : games.$post({ json: { game: room.game, room: room.code } }),
      );
      // The round may have ended while the reply was on its way.
      return game.words || connection.room.peek()!.phase === phase ? game : fetch(game.id);
    }
    const model = modelOf({ path, fetch });
    return model;
  }, []);
}

/** Takes the keyboard's place. */
function Finished({ room, game }: { room: Room; game: Game | undefined }): VNode {
  const isOn = room.phase === "playing";
  const isWon = game?.status === "won";
  return (
    <div class="panel finished">
      <p>
        <b>{isWon ? t("Well played!") : isOn ? t("Waiting for the others…") : t("The round is over")}</b>
        {isOn && doneText(room)}
      </p>
      {isOn && (
        <p class="aside">
          {isWon ? t("Keep it to yourself until the round ends.") : t("The answer comes when the round ends.")}
        </p>
      )}
    </div>
  );
}

export const Hint = ({ room: { board } }: { room: Room }): VNode | null =>
  board?.hint ? (
    <div class="hint">
      <span class="unseen">{t("Hint")}: </span>
      <bdi translate={false}>{board.hint}</bdi>
    </div>
  ) : null;

function Board({ model, ...props }: RoomProps & { model: GameModel }): VNode {
  const { room } = props;
  const { spoken } = useApp();
  const rivals = rivalsIn(room);
  useEffect(() => {
    if (room.phase === "playing")
      spoken.value = [t("Round {round} has begun.", { round: room.round }), room.board!.hint].filter(Boolean).join(" ");
  }, []);
  return (
    <AnyPlay
      mode={{ game: room.board!.game, evil: room.evil }}
      language={knownLanguage(room.language)}
      model={model}
      lead={<Clock {...props} />}
      apart={{
        caption: `${roundText(room)}${DOT}${youIn(room)!.name}`,
        ending: <Finished room={room} game={model.game.value} />,
        noGivingUp: room.together,
      }}
      beside={
        <div class="company">
          {room.together ? (
            <Votes room={room} onBack={model.submit} />
          ) : (
            rivals.length > 0 && (
              <section aria-label={t("Rivals")}>
                <p class="aside">{doneText(room)}</p>
                <Grids room={room} players={rivals} />
              </section>
            )
          )}
          {room.isHost && room.phase === "playing" && (
            <div class="actions minor">
              <Manage {...props} />
              <EndRound {...props} />
            </div>
          )}
        </div>
      }
    >
      <Hint room={room} />
    </AnyPlay>
  );
}

export function Round(props: RoomProps): VNode {
  const { connection, room } = props;
  const model = useModel(props);
  const game = model.game.value;
  const curtain = useCurtain(game);
  const isOn = room.phase === "playing";
  const countdown = useSecondsUntil(connection, room.startsAt);

  // The game is fetched again once the round is over, for what was withheld.
  useLayoutEffect(() => {
    if (!isOn) model.refresh();
  }, [isOn]);

  if (isOn && countdown > 0 && !game?.turns.length) return <Countdown room={room} seconds={countdown} />;
  // The last move has its moment before the standings take the board's place.
  const isEnding = !model.fault.value && ((game && !isOver(game)) || curtain === "bow");
  if (isOn || isEnding) return <Board {...props} model={model} />;
  return <Outcome {...props} game={game?.words ? game : undefined} commitment={model.firstCommitment()} />;
}
