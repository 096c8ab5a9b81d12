import type { VNode } from "preact";
import { useApp } from "../models/app";
import { Choice } from "./choice";

const HINTS = {
  off: "Any real word is a valid guess.",
  hard: "Correct letters stay in place, and every letter that was found must be used again.",
  ultra: "Every guess must fit all the clues so far, so it could be the answer.",
};

export function StrictChoice(): VNode {
  const { strict } = useApp().settings;
  return (
    <Choice
      legend="Strict mode for Tiles"
      hint={`${HINTS[strict.value]} A game keeps its mode from its first guess.`}
      options={[
        ["off", "Off"],
        ["hard", "Hard"],
        ["ultra", "Ultra"],
      ]}
      value={strict.value}
      onChange={(value) => (strict.value = value)}
    />
  );
}
