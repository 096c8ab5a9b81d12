import type { VNode } from "preact";

const RING = "M12 3a9 9 0 1 0 .01 0";

const PATHS = {
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5m0 3.2v.1`,
  language: `${RING}M3 12h18M12 3q-8 9 0 18 8-9 0-18`,
  stats: "M5 20v-7m7 7V4m7 16V9",
  home: "M4 7h16M4 12h16M4 17h16",
  backspace: "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6",
  enter: "M20 5v9H5m5-5-5 5 5 5",
  close: "m6 6 12 12m0-12L6 18",
  unknown: "M3 12h.1M12 12h.1M21 12h.1",
  new: RING,
  playing: `${RING}v18m4-16v14`,
  won: "m3 13 6 6L21 5",
  lost: "m5 5 14 14m0-14L5 19",
};

export const Icon = ({ name }: { name: keyof typeof PATHS }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export const Keyhole = (): VNode => (
  <svg class="keyhole" viewBox="0 0 20 20" aria-hidden="true">
    <path class="horns" d="M1 7Q-2 1 1-4q1 4 6 5m6 0q5-1 6-5 3 5 0 11" />
    <path d="M10 0a10 10 0 1 0 .01 0M8.6 10.2a3 3 0 1 1 2.8 0l1.3 5.3H7.3z" />
  </svg>
);
