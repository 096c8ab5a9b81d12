import type { VNode } from "preact";
import { t } from "../text/t";
import { ActionButton } from "./action";
import { Dialog } from "./dialog";

export type Question = { title: string; text: string; action: string; work(): Promise<unknown> };

/** Asks before something that cannot be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }): VNode {
  return (
    <Dialog label={question.title} onClose={onClose}>
      <h2>{question.title}</h2>
      <p>{question.text}</p>
      <div class="actions">
        <button onClick={onClose}>{t("Cancel")}</button>
        <ActionButton work={() => question.work().then(onClose)}>{question.action}</ActionButton>
      </div>
    </Dialog>
  );
}
