import type { VNode } from "preact";
import type { TurnReview } from "../../worker/api";
import { formatNumber } from "../text/numbers";
import { t } from "../text/t";

type Props = {
  title: string;
  /** `yours` marks a bar, and says "you" beside its count, or else `mark`. */
  rows: { label: string; value: number; yours?: boolean }[];
  mark?: string;
  scale?(value: number): number;
  compact?: boolean;
};

/** A bar chart that is a table to a screen reader. */
export function Bars({ title, rows, mark, scale = (value) => value, compact }: Props): VNode {
  const longest = scale(Math.max(1, ...rows.map((row) => row.value)));
  function countOf(value: number, isMarked = false): string {
    const count = formatNumber(value);
    if (!isMarked) return count;
    return mark ? `${count} · ${mark}` : t("{count} · you", { count });
  }
  return (
    <table class={compact ? "bars compact" : "bars"}>
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ label, value, yours }) => (
          <tr key={label} class={yours ? "yours" : undefined}>
            <th scope="row">{label}</th>
            <td style={{ "--share": scale(value) / longest }}>{countOf(value, yours)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Dial({ name, value }: { name: string; value: number }): VNode {
  return (
    <div style={{ "--share": value / 100 }}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Skill and luck, each from 0 to 100. */
export function Dials({ skill, luck }: { skill: number; luck: number | null }): VNode {
  return (
    <dl class="dials">
      <Dial name={t("Skill")} value={skill} />
      {luck !== null && <Dial name={t("Luck")} value={luck} />}
    </dl>
  );
}

/** Luck means something only with a word that holds still, and a guess that could have gone more than one way. */
export const luckOf = ({ luck, worst, before }: TurnReview): number | null => (worst < before ? luck : null);
