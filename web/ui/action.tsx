import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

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

export type Action = { busy: boolean; error: string; run(work: () => Promise<unknown>): void };

/** A request that the player asked for: one at a time, with its failure kept to show. */
export function useAction(): Action {
  const [state, setState] = useState({ busy: false, error: "" });
  return {
    ...state,
    run(work) {
      if (state.busy) return;
      setState({ busy: true, error: "" });
      work().then(
        () => setState({ busy: false, error: "" }),
        ({ message }: Error) => setState({ busy: false, error: message }),
      );
    },
  };
}
