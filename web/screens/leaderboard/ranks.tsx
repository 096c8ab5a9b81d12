import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { ReportName } from "../shared/report";
import type { Names } from "./spoilers";

/** A winner who has deleted their data has no `name` and no `ref`. */
type Row = { name: string | null; ref: string | null; isYou: boolean; rank?: number; value: number };

/** `yours` follows the rows, if it is not among them. */
type Props = { caption: string; heading: string; rows: Row[]; yours?: { rank: number; value: number }; names: Names };

function Name({ name, isYou, names }: Pick<Row, "name" | "isYou"> & { names: Names }): VNode {
  if (name === null) return <small>{t("Unnamed player")}</small>;
  return isYou || names === "shown" ? <bdi>{name}</bdi> : <small>{t("Hidden name")}</small>;
}

/** Named players and one figure for each. */
export function Ranks({ caption, heading, rows: listed, yours, names }: Props): VNode {
  const ownName = useApp().player.name.value;
  const isLeftOut = yours && ownName && !listed.some(({ isYou }) => isYou);
  const rows = isLeftOut ? [...listed, { ...yours, name: ownName, ref: null, isYou: true }] : listed;
  const reportable = rows.flatMap(({ name, ref, isYou }) => (name && ref ? [{ name, ref, isYou }] : []));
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
          {rows.map(({ name, isYou, rank, value }, index) => (
            <tr key={index} class={isYou ? "yours" : undefined}>
              {rank && <td class="rank">{formatNumber(rank)}</td>}
              <th scope="row">
                <Name name={name} isYou={isYou} names={names} /> {isYou && <small>{t("you")}</small>}
              </th>
              <td>{formatNumber(value)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {names === "shown" && <ReportName entries={reportable} />}
    </>
  );
}
