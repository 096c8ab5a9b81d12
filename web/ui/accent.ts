// A colour that somebody chose, made safe to read. accented.css puts the result to use.
type Rgb = number[];

/** WCAG's level AA, for text of any size. */
const LEAST_CONTRAST = 4.5;

/** A middling grey button looks disabled, so a colour with less hue than this, of 255, goes on to a stronger contrast. */
const GREY = { chroma: 48, contrast: 11 };

const [BLACK, WHITE] = ["#000000", "#ffffff"];

/** Of each theme's backgrounds in tokens.css, the one that is nearest to its text. */
const HARDEST_GROUND = { light: "#ebe2cc", dark: "#2e2c56" };

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

const hexOf = (rgb: Rgb): string => `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

function luminanceOf(hex: string): number {
  const [red, green, blue] = rgbOf(hex).map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrastOf(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** One of the two is readable on any colour. */
const inkOn = (ground: string): string => (contrastOf(WHITE, ground) >= LEAST_CONTRAST ? WHITE : BLACK);

/** Darkens or lightens a colour no further than it takes. */
function readableOn(ground: string, colour: string): string {
  const [from, to] = [rgbOf(colour), rgbOf(inkOn(ground))];
  for (let percent = 0; ; percent++) {
    const mixed = from.map((part, at) => part + ((to[at]! - part) * percent) / 100);
    const isGrey = Math.max(...mixed) - Math.min(...mixed) < GREY.chroma;
    if (contrastOf(hexOf(mixed), ground) >= (isGrey ? GREY.contrast : LEAST_CONTRAST)) return hexOf(mixed);
  }
}

export type AccentStyle = Record<`--${"chosen" | "on-chosen" | "chosen-by-day" | "chosen-by-night"}`, string>;

/** The `style` of an element whose class is "accented". `accent` is written "#rrggbb". */
export const accentStyle = (accent: string): AccentStyle => ({
  "--chosen": accent,
  "--on-chosen": inkOn(accent),
  "--chosen-by-day": readableOn(HARDEST_GROUND.light, accent),
  "--chosen-by-night": readableOn(HARDEST_GROUND.dark, accent),
});
