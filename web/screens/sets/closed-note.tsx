import type { VNode } from "preact";
import type { OwnSet } from "../../../worker/api";
import { t } from "../../text/t";

export function ClosedNote({ closed, closedByOperator }: Pick<OwnSet, "closed" | "closedByOperator">): VNode | null {
  if (!closed) return null;
  return (
    <p class="place">
      {closedByOperator
        ? t("This set has been closed by the site's operator.")
        : t("This set is closed. Nobody can join it or begin a word.")}
    </p>
  );
}
