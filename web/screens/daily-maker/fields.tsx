// What a daily is asked for both when it is made and later.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { addDays, FIRST_DAY } from "../../../worker/common/days";
import { MOST_DAYS_AHEAD } from "../../../worker/common/limits";
import { useApp } from "../../app/app";
import { t } from "../../text/t";

type Field = { value: string; onChange(value: string): void };

export const TextField = ({
  label,
  placeholder,
  value,
  onChange,
}: Field & { label: string; placeholder?: string }): VNode => (
  <label class="field">
    {label}
    <input
      dir="auto"
      autocomplete="off"
      value={value}
      placeholder={placeholder}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

export function DayField(
  props: Field & { label: string; min: string; max: string; note?: string; warning?: string },
): VNode {
  const { label, min, max, note, warning, value, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="date"
        required
        min={min}
        max={max}
        value={value}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id={`${id}-note`} role="status" class={warning ? "card warning" : "aside"}>
        {warning ?? note}
      </p>
    </div>
  );
}

/** For a first day that has gone. */
export const warningOfPast = (firstDay: string, today: string): string | undefined =>
  firstDay >= FIRST_DAY && firstDay < today
    ? t(
        "This day has gone. Anyone with the link can play every word up to today's at once, and you cannot change them.",
      )
    : undefined;

export function FirstDayField({ value, onChange }: Field): VNode {
  const today = useApp().clock.today.value;
  return (
    <DayField
      label={t("First day")}
      min={FIRST_DAY}
      max={addDays(today, MOST_DAYS_AHEAD - 1)}
      warning={warningOfPast(value, today)}
      value={value}
      onChange={onChange}
    />
  );
}

export const USUAL_ACCENT = "#37338f";

const SWATCHES = [
  [USUAL_ACCENT, t("Indigo")],
  ["#1565c0", t("Blue")],
  ["#2e7d32", t("Green")],
  ["#c75000", t("Orange", { context: "a colour" })],
  ["#ad1457", t("Pink")],
] as const;

export function AccentField({ value, onChange }: Field): VNode {
  const name = useId();
  return (
    <fieldset class="swatches">
      <legend>{t("Colour")}</legend>
      {SWATCHES.map(([colour, label]) => (
        <input
          key={colour}
          type="radio"
          name={name}
          aria-label={label}
          style={{ background: colour }}
          checked={colour === value}
          onChange={() => onChange(colour)}
        />
      ))}
      <label class="aside">
        <input type="color" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
        {t("Any colour")}
      </label>
    </fieldset>
  );
}
