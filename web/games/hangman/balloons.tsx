import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Status } from "../../../worker/api";
import { t } from "../../text/t";

/** WCAG asks that motion beside other content stop within five seconds. Each turn stirs it again. */
const MOTION_MS = 4800;
const GOLDEN_ANGLE = 2.4;
const KNOT = { x: 120, y: 104 };
/** How far the basket falls between a full bunch and the sea. */
const FALL = 52;
const WAVE = `M-40 0${"q10-6 20 0t20 0".repeat(9)}v60H-40z`;
const STARS = "M40 58h0M26 100h0M62 122h0M170 128h0M214 116h0M196 96h0M36 156h0M204 160h0M166 24h0";

function Balloon({ index, count, popped }: { index: number; count: number; popped: boolean }): VNode {
  // A sunflower spiral packs any number evenly, and the outermost pop first.
  const reach = 42 * Math.sqrt(index / Math.max(count, 5));
  const x = KNOT.x + 1.25 * reach * Math.cos(index * GOLDEN_ANGLE);
  const y = 52 + 0.68 * reach * Math.sin(index * GOLDEN_ANGLE);
  const size = Math.min(1.15, 2.9 / Math.sqrt(count));
  return (
    <g class={popped ? "balloon popped" : "balloon"}>
      <path class="string" d={`M${x} ${y + 17 * size}Q${x} ${(y + KNOT.y) / 2 + 8} ${KNOT.x} ${KNOT.y}`} />
      <g transform={`translate(${x} ${y}) scale(${size})`} class={`hue-${index % 4}`}>
        <g class="skin">
          <path d="M0-16c19 0 17 26 1 31l2 4h-6l2-4C-17 10-19-16 0-16" />
          <path class="shine" d="M-8-4q1-6 6-7" />
        </g>
        <path class="burst" d="M0-14v-8M0 14v8M14 0h8M-14 0h-8M10 10l6 6M-10-10l-6-6M10-10l6-6M-10 10l-6 6" />
      </g>
    </g>
  );
}

const EYES = {
  playing: "M114.5 117.5v1.5m11-1.5v1.5",
  won: "M112 119q2.5-4 5 0m6 0q2.5-4 5 0",
  lost: "M112 117l5 1.5m6 0 5-1.5",
};

type Props = { limit: number; left: number; status: Status; turn?: number };

/** A cat drifts over the sea. Each miss pops a balloon, and the worst that can happen is wet paws. */
export function Balloons({ limit, left, status, turn }: Props): VNode {
  const [resting, setResting] = useState(false);
  useEffect(() => {
    setResting(false);
    const timer = setTimeout(() => setResting(true), MOTION_MS);
    return () => clearTimeout(timer);
  }, [left, status, turn]);
  const fall = status === "won" ? 0 : FALL * (1 - left / limit);
  return (
    <svg
      class={`scene ${status} ${resting ? "resting" : ""}`}
      viewBox="0 0 240 216"
      role="img"
      aria-label={t("A cat over the sea, held up by {left} of {limit, plural, one {# balloon} other {# balloons}}", {
        left,
        limit,
      })}
    >
      <clipPath id="window">
        <path d="M8 204V104a112 104 0 0 1 224 0v100q0 12-12 12H20q-12 0-12-12" />
      </clipPath>
      <g clip-path="url(#window)">
        <rect class="sky" width="240" height="216" />
        <path class="stars" d={STARS} />
        <path class="moon" d="M196 52a15 15 0 1 0 13 22 13 13 0 0 1-13-22" />
        <g transform="translate(0 186)">
          <path class="wave far" d={WAVE} />
          <path class="fin" d="M30 10q4-20 20-24-4 12 2 24" />
        </g>
        <g class="flight" style={{ translate: `0 ${fall}px` }}>
          <g class="drift">
            {Array.from({ length: limit }, (_, index) => limit - 1 - index).map((index) => (
              <Balloon key={index} index={index} count={limit} popped={index >= left} />
            ))}
            {left > 0 && <path class="string" d="M103 128l17-24 17 24" />}
            <path class="tail" d="M134 134q14 2 11-12" />
            <path class="cat" d="M108 130q-3-10 1-16l-1-9 8 5q4-1 8 0l8-5-1 9q4 6 1 16z" />
            <path class="face" d={`${EYES[status]}M119 122h2l-1 1z`} />
            <path class="basket" d="M102 127h36v5h-2l-2 13q-1 3-4 3h-20q-3 0-4-3l-2-13h-2z" />
            <path class="weave" d="M104 132h32m-30 8h28m-22-8v16m8-16v16m8-16v16" />
          </g>
        </g>
        <g transform="translate(0 196)">
          <path class="wave" d={WAVE} />
        </g>
      </g>
    </svg>
  );
}
