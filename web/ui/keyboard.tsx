import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Mark } from "../../worker/api";
import { Icon } from "./icon";
import { clickOnTouch } from "./touch";

export const ENTER = ">";
export const BACKSPACE = "<";

/** A letter or key as a screen reader says it. */
export const markedName = (letter: string, mark?: string): string => letter.toUpperCase() + (mark ? `, ${mark}` : "");

type Props = { layout: string; marks: Record<string, Mark | "waiting">; onKey(key: string): void };

export function Keyboard({ layout, marks, onKey }: Props): VNode {
  const touches = useMemo(clickOnTouch, []);
  const keyFor = (key: string): VNode => (
    <button
      key={key}
      class={key < "a" ? "key wide" : "key"}
      data-mark={marks[key]}
      aria-label={key === ENTER ? "Enter" : key === BACKSPACE ? "Backspace" : markedName(key, marks[key])}
      onClick={() => onKey(key)}
    >
      {key === ENTER ? "Enter" : key === BACKSPACE ? <Icon name="Backspace" /> : key}
    </button>
  );
  return (
    <div class="keyboard" role="group" aria-label="Keyboard" translate={false} {...touches}>
      {layout.split(" ").map((row) => (
        <div key={row}>{[...row].map(keyFor)}</div>
      ))}
    </div>
  );
}
