/** The second tap of a double tap lands this soon after the first has lifted, and within this many pixels of it. */
const SOON_MS = 600;
const NEAR = 48;

const GUARDED = ".key, .remove";

/**
 * A button may put a key where it was, or the button that removes the next row. The second half of a double tap on it
 * must not press that. A tap anywhere else, and a physical key, count at once.
 */
export function ignoreSecondTaps(): void {
  let first: PointerEvent | undefined;
  let isSecond = false;
  addEventListener("pointerup", (event) => {
    const target = event.target as Element;
    // A tap that is ignored starts no new wait, so quick taps still go on removing rows.
    if (target.closest("a, button:not(.key)") && !(isSecond && target.closest(GUARDED))) first = event;
  });
  addEventListener("pointerdown", ({ timeStamp, clientX, clientY }) => {
    isSecond =
      first !== undefined &&
      timeStamp - first.timeStamp < SOON_MS &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR;
  });
  addEventListener(
    "click",
    (event) => {
      if (isSecond && (event.target as Element).closest(GUARDED)) event.stopPropagation();
      // A screen reader clicks without a pointer.
      isSecond = false;
    },
    { capture: true },
  );
}
