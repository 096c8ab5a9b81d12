import type { VNode } from "preact";
import { useAction } from "./action";
import { Dialog } from "./dialog";

export type Question = { title: string; text: string; action: string; work(): Promise<unknown> };

/** Asks before something that cannot be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }): VNode {
  const { busy, error, run } = useAction();
  return (
    <Dialog label={question.title} onClose={onClose}>
      <h2>{question.title}</h2>
      <p>{question.text}</p>
      <p class="error" role="alert">
        {error}
      </p>
      <div class="actions">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" aria-busy={busy} onClick={() => run(() => question.work().then(onClose))}>
          {question.action}
        </button>
      </div>
    </Dialog>
  );
}
