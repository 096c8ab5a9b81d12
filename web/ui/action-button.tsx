import type { ComponentChildren, VNode } from "preact";
import { useAction } from "./action";

/** The main button of a screen or dialog, with its failure beneath. */
export function ActionButton({ work, children }: { work(): Promise<unknown>; children: ComponentChildren }): VNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <button class="primary" aria-busy={busy} onClick={() => run(work)}>
        {children}
      </button>
      <p class="error" role="alert">
        {error}
      </p>
    </>
  );
}
