import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";
import { Dialog } from "../ui/dialog";

type Props = { wordCount: number; isInRoom: boolean; onConfirm(): void };

export function GiveUp({ wordCount, isInRoom, onConfirm }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <button class="give-up" onClick={() => setAsking(true)}>
        {t("Give up")}
      </button>
      {asking && (
        <Dialog label={t("Give up?")} onClose={close}>
          <h2>{t("Give up")}</h2>
          <p>
            {isInRoom
              ? t("You will score nothing for this round. The answer comes when it ends.")
              : t("You will see {wordCount, plural, one {the word} other {the words}}, and the game counts as lost.", {
                  wordCount,
                })}
          </p>
          <div class="actions">
            <button onClick={close}>{t("Keep playing")}</button>
            <button class="primary" onClick={confirm}>
              {isInRoom ? t("Give up") : t("Show {wordCount, plural, one {the word} other {the words}}", { wordCount })}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
