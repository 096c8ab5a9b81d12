import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { accentStyle } from "../../web/ui/accent";

const tokens = readFileSync(new URL("../../web/ui/styles/tokens.css", import.meta.url), "utf8");

/** A token's light and dark values. */
const token = (name) =>
  new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`)
    .exec(tokens)
    .slice(1)
    .map((hex) => (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex));

function contrast(...pair) {
  const [darker, lighter] = pair
    .map((hex) =>
      hex
        .match(/\w\w/g)
        .map((part) => Number.parseInt(part, 16) / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
        .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05),
    )
    .toSorted((a, b) => a - b);
  return lighter / darker;
}

const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);
const GROUNDS = ["paper", "card", "well", "on-accent"].map(token);

test("any colour gives text at WCAG's level AA, on its band and against every ground of both themes", () => {
  const examples = ["#000000", "#ffffff", "#ffff00", "#777777", "#0000ff"].map((hex) => [hex]);
  fc.assert(
    fc.property(colour, (accent) => {
      const style = accentStyle(accent);
      const pairs = GROUNDS.flatMap(([light, dark]) => [
        [style["--chosen-by-day"], light],
        [style["--chosen-by-night"], dark],
      ]);
      for (const pair of [...pairs, [style["--on-chosen"], style["--chosen"]]])
        expect(contrast(...pair)).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 500, examples },
  );
});

test("a colour changes only where it must, and keeps its hue", () => {
  expect(accentStyle("#ffff00")).toEqual({
    "--chosen": "#ffff00",
    "--on-chosen": "#000000",
    "--chosen-by-day": "#666600",
    "--chosen-by-night": "#ffff00",
  });
});

test.each(["#000000", "#ffffff", "#777777", "#101828"])("%s gives no button the grey of a disabled one", (accent) => {
  const style = accentStyle(accent);
  const [light, dark] = token("paper");
  expect(contrast(style["--chosen-by-day"], light)).toBeGreaterThan(11);
  expect(contrast(style["--chosen-by-night"], dark)).toBeGreaterThan(11);
});
