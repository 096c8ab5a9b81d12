import type { ComponentChildren, VNode } from "preact";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { Dialog } from "../../ui/dialog";

type Props = {
  title: string;
  /** It stands beside Save. */
  other?: ComponentChildren;
  save(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
};

/** Some fields and Save. A refusal is shown beneath, and what was typed stays. */
export function FormDialog({ title, other, save, onClose, children }: Props): VNode {
  const { busy, error, run } = useAction();
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => save().then(onClose));
        }}
      >
        {children}
        <div class="actions">
          {other}
          <button class="primary" aria-busy={busy}>
            {t("Save")}
          </button>
          <p class="error" role="alert">
            {error}
          </p>
        </div>
      </form>
    </Dialog>
  );
}
