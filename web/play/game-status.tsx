import type { VNode } from "preact";
import type { BoardPart } from "../games/contract";
import { t } from "../text/t";
import { standingOf } from "./captions";
import { GiveUp } from "./give-up";
import { RESIGN, type GameModel } from "./model";

type Props = { model: GameModel; part: BoardPart; caption: string; noGivingUp?: boolean };

/** Which game this is, how it stands, and the way to give it up. */
export function GameStatus({ model, part, caption, noGivingUp }: Props): VNode {
  const game = model.game.value;
  const isResigning = model.queue.value.includes(RESIGN);
  return (
    <>
      <p>
        <small>{caption}</small>
        <b>{isResigning ? t("Giving up…") : game ? standingOf(game, part) : t("Opening the case…")}</b>
      </p>
      {game?.status === "playing" && !isResigning && !noGivingUp && (
        <GiveUp wordCount={part.wordCount} isInRoom={Boolean(game.room)} onConfirm={() => model.submit(RESIGN)} />
      )}
    </>
  );
}
