import type { VNode } from "preact";
import { formatNumber } from "../text/numbers";
import { t } from "../text/t";

type Props = {
  title: string;
  rows: { label: string; value: number; yours?: boolean }[];
  scale?(value: number): number;
  compact?: boolean;
};

/** A bar chart that is a table to a screen reader. */
export function Bars({ title, rows, scale = (value) => value, compact }: Props): VNode {
  const longest = scale(Math.max(1, ...rows.map((row) => row.value)));
  return (
    <table class={compact ? "bars compact" : "bars"}>
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ label, value, yours }) => (
          <tr key={label} class={yours ? "yours" : undefined}>
            <th scope="row">{label}</th>
            <td style={{ "--share": scale(value) / longest }}>
              {yours ? t("{count} · you", { count: formatNumber(value) }) : formatNumber(value)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
