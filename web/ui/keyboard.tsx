import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { forCapitals, useAlphabet } from "../text/alphabet";
import { t } from "../text/t";
import { Icon } from "./icon";
import { spokenLetter, type KeyMark } from "./marks";

export const ENTER = ">";
export const BACKSPACE = "<";

/** What is known of a key's letter: the whole key's mark, the same in words, and anything drawn under the letter. */
export type KeyState = { mark?: KeyMark; spoken: string; badge?: VNode };

type Props = { layout: string; states: Record<string, KeyState>; onKey(key: string): void };

export function Keyboard({ layout, states, onKey }: Props): VNode {
  const alphabet = useAlphabet();
  const touches = useMemo(clickOnTouch, []);
  const actions: Record<string, string> = {
    [ENTER]: t("Enter", { context: "key" }),
    [BACKSPACE]: t("Backspace", { context: "key" }),
  };
  const keyFor = (key: string): VNode => (
    <button
      key={key}
      class={actions[key] ? "key wide" : "key"}
      data-mark={states[key]?.mark}
      aria-label={actions[key] ?? spokenLetter(alphabet, key, states[key]?.spoken)}
      onClick={() => onKey(key)}
    >
      {actions[key] ? (
        <Icon name={key === ENTER ? "enter" : "backspace"} />
      ) : (
        <span lang={alphabet.code}>{forCapitals(key)}</span>
      )}
      {key === ENTER && <span>{actions[key]}</span>}
      {states[key]?.badge}
    </button>
  );
  const rows = layout.split(" ");
  return (
    <div
      class="keyboard"
      style={{ "--keys": Math.max(10, ...rows.map((row) => row.length)) }}
      role="group"
      aria-label={t("Keyboard")}
      translate={false}
      {...touches}
    >
      {rows.map((row) => (
        <div key={row}>{[...row].map(keyFor)}</div>
      ))}
    </div>
  );
}

/** A finger that travels further than this, in pixels, is scrolling. */
const SLIP = 30;

export type TouchHandlers = Record<"onTouchStart" | "onTouchEnd" | "onTouchCancel", (event: TouchEvent) => void>;

/**
 * Turns touches into clicks, in the order in which the fingers landed. Browsers send no click for touches that
 * overlap, as two thumbs do. Mice, switches and screen readers click by themselves.
 */
function clickOnTouch(): TouchHandlers {
  let held: Touch[] = [];
  function release({ identifier }: Touch): void {
    held = held.filter((touch) => touch.identifier !== identifier);
  }
  return {
    onTouchStart: ({ changedTouches }) => void held.push(...changedTouches),
    onTouchCancel: ({ changedTouches }) => [...changedTouches].forEach(release),
    onTouchEnd(event) {
      if (event.cancelable) event.preventDefault();
      // The click that was prevented would have given a frame the focus.
      if (!document.hasFocus()) window.focus();
      for (const lifted of event.changedTouches) {
        const index = held.findIndex((touch) => touch.identifier === lifted.identifier);
        const landed = held[index];
        if (landed && Math.hypot(lifted.screenX - landed.screenX, lifted.screenY - landed.screenY) < SLIP)
          for (const { target } of held.splice(0, index + 1)) (target as Element).closest("button")?.click();
        release(lifted);
      }
    },
  };
}
