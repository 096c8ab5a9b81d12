import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { load, store } from "../../ui/storage";
import type { BoardProps } from "../contract";

/** A game's rules in brief, until this browser has made a move in it. The welcome tells only of the first game opened. */
export function Primer({ game, waiting, draft, children }: BoardProps & { children: ComponentChildren }): VNode | null {
  const key = `played-${game?.game}`;
  const hasMoved = Boolean(game?.turns.length);
  useEffect(() => {
    if (hasMoved) store(key, true);
  }, [hasMoved]);
  const isUntouched = game?.status === "playing" && !hasMoved && waiting.length === 0 && !draft;
  return isUntouched && !load(key) ? <section class="primer">{children}</section> : null;
}
