import type { VNode } from "preact";
import { useId } from "preact/hooks";

type Props<Value extends string> = {
  legend: string;
  hideLegend?: boolean;
  hint?: string;
  options: (readonly [Value, string])[];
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
        {options.map(([option, label]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
      {hint && <p class="aside">{hint}</p>}
    </fieldset>
  );
}
