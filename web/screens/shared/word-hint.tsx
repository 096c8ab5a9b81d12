import type { VNode } from "preact";
import { t } from "../../text/t";
import "./word-hint.css";

/** A maker's hint, above the board. `note` is the site's own, and comes first. */
export function WordHint({ hint, note }: { hint?: string; note?: string }): VNode | null {
  if (!hint && !note) return null;
  return (
    <div class="hint word-hint">
      {note && <strong>{note} </strong>}
      {hint && <span class="unseen">{t("Hint")}: </span>}
      <bdi translate={false}>{hint}</bdi>
    </div>
  );
}
