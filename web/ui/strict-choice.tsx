import type { VNode } from "preact";
import type { Strict } from "../../worker/api";
import { Choice } from "./choice";

const HINTS = {
  off: "Any real word is a valid guess.",
  hard: "Correct letters stay in place, and every letter that was found must be used again.",
  ultra: "Every guess must fit all the clues so far, so it could be the answer.",
};

type Props = { legend: string; value: Strict; onChange(value: Strict): void };

export const StrictChoice = (props: Props): VNode => (
  <Choice<Strict>
    {...props}
    hint={`${HINTS[props.value] ?? ""} A game keeps its mode from its first guess.`}
    options={[
      ["off", "Off"],
      ["hard", "Hard"],
      ["ultra", "Ultra"],
    ]}
  />
);
