import type { VNode } from "preact";
import type { Status } from "../../../worker/api";
import "./word-status.css";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";

/** How one pupil stands with one word of a set. */
export type WordStatus = Status | "new";

export const WORD_STATUSES: Record<WordStatus, string> = {
  won: t("won"),
  lost: t("lost"),
  playing: t("in progress"),
  new: t("not begun"),
};

/** Each status has its own shape. */
export const StatusMark = ({ status, score }: { status: WordStatus; score?: number }): VNode => (
  <span class="word-status" data-status={status}>
    <Icon name={status} />
    {status === "won" && score}
  </span>
);
