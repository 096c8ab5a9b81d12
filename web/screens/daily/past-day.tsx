import type { FunctionComponent, VNode } from "preact";
import { phaseOf } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { useModelOf } from "../../play/game-models";
import { isOver } from "../../play/model";
import { pastDay, playAgain, type DayRequest } from "../../play/past-day";
import { Play, type PlayProps } from "../../play/play";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";

type Props = { path: string; request: DayRequest; Screen?: FunctionComponent<PlayProps> };

export function PastDay({ path, request, Screen = Play }: Props): VNode {
  const app = useApp();
  const model = useModelOf()(pastDay(app, path, request));
  const { busy, error, run } = useAction();

  async function again(): Promise<void> {
    model.adopt(await playAgain(app, request));
    // The button is about to go, and the next key belongs to the board.
    document.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
  }

  return (
    <Screen mode={request} language={request.language} model={model}>
      {/* A new game would take the place of one that only this browser has. */}
      {isOver(model.game.value) && !model.game.value?.unsaved && phaseOf(request.day, Date.now()) === "past" && (
        <>
          <button class="new-day" aria-busy={busy} onClick={() => run(again)}>
            {t("Play this day again")}
          </button>
          <p class="error" role="alert">
            {error}
          </p>
        </>
      )}
    </Screen>
  );
}
