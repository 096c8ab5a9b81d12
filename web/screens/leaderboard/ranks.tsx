import type { VNode } from "preact";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { ReportName, type Listed } from "../shared/report";

type Row = Listed & { rank?: number; value: number };

type Props = { caption: string; heading: string; rows: Row[] };

/** Named players and one figure for each. */
export function Ranks({ caption, heading, rows }: Props): VNode {
  const ranked = rows.some(({ rank }) => rank);
  return (
    <>
      <table class="ranks card">
        <caption>{caption}</caption>
        <thead>
          <tr>
            {ranked && <th class="rank">{t("Place")}</th>}
            <th>{t("Name")}</th>
            <th>{heading}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, isYou, hidden, rank, value }, index) => (
            <tr key={index} class={isYou ? "yours" : undefined}>
              {rank && <td class="rank">{formatNumber(rank)}</td>}
              <th scope="row">
                {hidden ? <small>{t("Hidden name")}</small> : <bdi>{name}</bdi>} {isYou && <small>{t("you")}</small>}
              </th>
              <td>{formatNumber(value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ReportName entries={rows} />
      {rows.some(({ hidden }) => hidden) && (
        <p class="aside">{t("A name that could spoil a daily is hidden until you have finished that daily.")}</p>
      )}
    </>
  );
}
