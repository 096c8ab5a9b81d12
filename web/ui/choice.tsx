import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Strict } from "../../worker/api";
import { t } from "../text/t";

type Props<Value extends string> = {
  legend: string;
  hideLegend?: boolean;
  hint?: string;
  /** A label with a `language` is in that one, whatever the interface's. */
  options: (readonly [value: Value, label: VNode | string, language?: string])[];
  value: Value;
  onChange(value: Value): void;
};

/** Radio buttons drawn as a row of chips. */
export function Choice<Value extends string>({
  legend,
  hideLegend,
  hint,
  options,
  value,
  onChange,
}: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLegend ? "unseen" : undefined}>{legend}</legend>
      <div>
        {options.map(([option, label, language]) => (
          <label key={option} lang={language} translate={language ? false : undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
      {hint && <p class="aside">{hint}</p>}
    </fieldset>
  );
}

const HINTS = {
  off: t("Any real word is a valid guess."),
  hard: t("Correct letters stay in place, and every letter that was found must be used again."),
  ultra: t("Every guess must fit all the clues so far, so it could be the answer."),
};

type StrictProps = { legend: string; value: Strict; onChange(value: Strict): void };

export const StrictChoice = (props: StrictProps): VNode => (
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
