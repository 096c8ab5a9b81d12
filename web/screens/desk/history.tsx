import type { VNode } from "preact";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { leaderboardName } from "../shared/naming";
import { describe, undo } from "./deeds";
import { Item, Items } from "./item";
import { callDesk } from "./session";
import { formatMoment } from "./wording";

export function History(): VNode {
  const loaded = useLoad(() => callDesk((routes) => routes.operator.sanctions.$get()), []);
  return (
    <>
      <h2>{t("History")}</h2>
      <Loaded from={loaded}>
        {({ sanctions }) => (
          <Items empty={t("Nothing is hidden, barred, voided or closed.")}>
            {sanctions.map((sanction) => {
              const { id, madeAt, board, day } = sanction;
              return (
                <Item
                  key={id}
                  title={describe(sanction)}
                  notes={[board !== null && leaderboardName({ board, day: day ?? "" }), formatMoment(madeAt)]}
                  deeds={[undo(sanction)]}
                  onChange={loaded.reload}
                />
              );
            })}
          </Items>
        )}
      </Loaded>
    </>
  );
}
