import type { VNode } from "preact";

const GOLDEN_ANGLE = 2.39996;
const RADIUS = 88;
/** More dots than this blur together, so larger fields are drawn in proportion. */
const MOST_DOTS = 3000;

/** The field under a magnifying glass: a dot for each word, with those that survive the turn lit at the centre. */
export function Lens({ before, after }: { before: number; after: number }): VNode {
  const count = Math.min(before, MOST_DOTS);
  const lit = Math.ceil((after * count) / before);
  const spacing = Math.min(RADIUS / Math.sqrt(count + 1), 22);
  const dots = Array.from({ length: count }, (_, index) => {
    const reach = count === 1 ? 0 : spacing * Math.sqrt(index + 0.5);
    return `M${(reach * Math.cos(index * GOLDEN_ANGLE)).toFixed(1)} ${(reach * Math.sin(index * GOLDEN_ANGLE)).toFixed(1)}h0`;
  });
  return (
    <svg class="lens" viewBox="-100 -100 214 214" aria-hidden="true" stroke-width={spacing * 1.25}>
      <path class="handle" d="M72 72l32 32" />
      <circle r="96" />
      <path class="out" d={dots.slice(lit).join("")} />
      <path class="in" d={dots.slice(0, lit).join("")} />
    </svg>
  );
}
