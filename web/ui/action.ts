import { useState } from "preact/hooks";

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
