/** A finger that travels further than this, in pixels, is scrolling. */
const SLIP = 30;

export type TouchHandlers = Record<"onTouchStart" | "onTouchEnd" | "onTouchCancel", (event: TouchEvent) => void>;

/**
 * Turns touches into clicks, in the order in which the fingers landed. Browsers send no click for touches that
 * overlap, as two thumbs do. Mice, switches and screen readers click by themselves.
 */
export function clickOnTouch(): TouchHandlers {
  let held: Touch[] = [];
  function release({ identifier }: Touch): void {
    held = held.filter((touch) => touch.identifier !== identifier);
  }
  return {
    onTouchStart: ({ changedTouches }) => void held.push(...changedTouches),
    onTouchCancel: ({ changedTouches }) => [...changedTouches].forEach(release),
    onTouchEnd(event) {
      if (event.cancelable) event.preventDefault();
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
