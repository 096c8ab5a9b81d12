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

/** Scrolls a tall board until the row being filled is clear of the keys. Of several such rows, it takes the nearest. */
export function showCurrentRow(stage: Element): void {
  const keys = stage.parentElement!.querySelector(".deck")?.getBoundingClientRect();
  if (!keys) return;
  const [nearest] = [...stage.querySelectorAll(".row.current, .word")]
    .map((row) => row.getBoundingClientRect())
    .map(({ top, bottom }) => (top < 0 ? Math.floor(top) : Math.max(0, Math.ceil(bottom - keys.top))))
    .toSorted((a, b) => Math.abs(a) - Math.abs(b));
  if (nearest) scrollBy(0, nearest);
}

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
