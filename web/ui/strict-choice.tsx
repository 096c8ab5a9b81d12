import type { VNode } from "preact";
import type { Strict } from "../../worker/api";
import { t } from "../text/t";
import { Choice } from "./choice";

const HINTS = {
  off: t("Any real word is a valid guess."),
  hard: t("Correct letters stay in place, and every letter that was found must be used again."),
  ultra: t("Every guess must fit all the clues so far, so it could be the answer."),
};

type Props = { legend: string; value: Strict; onChange(value: Strict): void };

export const StrictChoice = (props: Props): VNode => (
  <Choice<Strict>
    {...props}
    hint={`${HINTS[props.value] ?? ""} ${t("A game keeps its mode from its first guess.")}`}
    options={[
      ["off", t("Off", { context: "strict mode" })],
      ["hard", t("Hard", { context: "strict mode" })],
      ["ultra", t("Ultra", { context: "strict mode" })],
    ]}
  />
);
