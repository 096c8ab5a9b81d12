import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm, type Question } from "../../ui/confirm";

/** `work` gives the sentence that says what was done. */
export type Deed = Omit<Question, "work"> & { work(): Promise<string> };

type Ask = (deed: Deed, after: () => unknown) => void;

/** The outcome floats over the list, so it cannot stay. */
const SHOWN_MS = 10_000;

const AskContext = createContext<Ask>(undefined as never);

/** Says what a deed does, does it if the operator agrees, and calls `after` even if it may only have been done. */
export const useAsk = (): Ask => useContext(AskContext);

export function Asking({ children }: { children: ComponentChildren }): VNode {
  const [question, setQuestion] = useState<Question>();
  const [done, setDone] = useState("");
  const outcome = useRef<HTMLParagraphElement>(null);

  const ask: Ask = (deed, after) => {
    setDone("");
    setQuestion({ ...deed, work: () => deed.work().finally(after).then(setDone) });
  };

  useEffect(() => {
    const timer = setTimeout(() => setDone(""), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [done]);

  // The button that opened the dialog may be gone, and the focus with it.
  useLayoutEffect(() => {
    if (done && !question && document.activeElement === document.body) outcome.current!.focus({ preventScroll: true });
  }, [done, question]);

  return (
    <AskContext.Provider value={ask}>
      {children}
      <p ref={outcome} class="outcome" role="status" tabIndex={-1}>
        {done}
      </p>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </AskContext.Provider>
  );
}
