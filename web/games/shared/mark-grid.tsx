import type { VNode } from "preact";
import type { Mark } from "../../../worker/api";
import { t } from "../../text/t";
import { MARK_NAMES } from "../../ui/marks";

const MARK_OF: Record<string, Mark> = { G: "correct", Y: "present", "-": "absent" };

/** Rows of G, Y and - as small tiles without letters. */
export function MarkGrid({ grid }: { grid: string[] }): VNode {
  const rows = grid.map((row) => [...row].map((symbol) => MARK_OF[symbol]!));
  const spoken = rows.map((row) => row.map((mark) => MARK_NAMES[mark]).join(" ")).join("; ");
  return (
    <div class="grid" role="img" aria-label={spoken || t("No guesses")}>
      {rows.map((row, index) => (
        <div key={index}>
          {row.map((mark, at) => (
            <i key={at} data-mark={mark} />
          ))}
        </div>
      ))}
    </div>
  );
}
