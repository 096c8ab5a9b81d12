/** The second tap of a double tap lands this soon after the first has lifted, and within this many pixels of it. */
const SOON_MS = 600;
const NEAR = 48;

/**
 * A button may open a game or close a dialog, and so put a key where it was. The second half of a double tap on it
 * must not play that letter. A tap anywhere else, and a physical key, count at once.
 */
export function keepDoubleTapsOffKeys(): void {
  let first: PointerEvent | undefined;
  let isSecond = false;
  addEventListener("pointerup", (event) => {
    if ((event.target as Element).closest("a, button:not(.key)")) first = event;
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
      if (isSecond && (event.target as Element).closest(".key")) event.stopPropagation();
      // A screen reader clicks without a pointer.
      isSecond = false;
    },
    { capture: true },
  );
}
