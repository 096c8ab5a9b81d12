import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";

export function GiveUp({ onConfirm }: { onConfirm(): void }): VNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <button class="give-up" onClick={() => setAsking(true)}>
        Give up
      </button>
      {asking && (
        <Dialog label="Give up?" onClose={close}>
          <h2>Give up</h2>
          <p>You will see the word, and the game counts as lost.</p>
          <div class="actions">
            <button onClick={close}>Keep playing</button>
            <button class="primary" onClick={confirm}>
              Show the word
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
