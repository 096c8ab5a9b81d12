import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t";
import { Icon } from "./icon";

type Props = { label: string; onClose(): void; children: ComponentChildren };

export function Dialog({ label, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing it before it is removed hands the focus back.
    return () => dialog.close();
  }, []);
  // One that went with its screen was not closed by the player.
  const closed = (): unknown => ref.current && onClose();
  return (
    <dialog ref={ref} aria-label={label} onClose={closed}>
      {children}
      <button class="tool close" aria-label={t("Close")} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
