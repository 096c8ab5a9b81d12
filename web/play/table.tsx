import { signal, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, Ref, VNode } from "preact";
import { t } from "../text/t";

const desktop = matchMedia("(width >= 900px) and (height > 480px)");
const matches = signal(desktop.matches);
desktop.addEventListener("change", () => (matches.value = desktop.matches));

/** Whether there is room beside the board. play.css has the same query. */
export const isDesktop: ReadonlySignal<boolean> = matches;

type Props = {
  status: ComponentChildren;
  board: ComponentChildren;
  /** A CSS length. The page scrolls rather than give the board less. */
  leastHeight?: string;
  stageRef?: Ref<HTMLDivElement>;
  /** The keyboard, or what takes its place. */
  deck?: ComponentChildren;
  /** Beside the board on a desktop, and above it on a phone. */
  beside?: ComponentChildren;
};

/** Lays out a board and what is around it. */
export function Table({ status, board, leastHeight, stageRef, deck, beside }: Props): VNode {
  return (
    <div class="play">
      <div class="status">{status}</div>
      <div
        ref={stageRef}
        class="stage"
        style={{ "--least-stage": leastHeight }}
        role="group"
        aria-label={t("Board", { context: "playing surface" })}
        tabIndex={-1}
      >
        {board}
      </div>
      {deck && <div class="deck">{deck}</div>}
      {beside && <div class="beside">{beside}</div>}
    </div>
  );
}
