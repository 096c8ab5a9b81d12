import type { VNode } from "preact";
import type { TableRow } from "../../../worker/api";
import { withLabels } from "../../../worker/common/set-table";
import { withFinalSigma } from "../../text/alphabet";
import { t } from "../../text/t";
import { StatusMark, WORD_STATUSES } from "../shared/word-status";

/** Games with their guesses, each under its word or its player. */
export const Attempts = ({ games }: { games: { heading: string; attempt: Cell }[] }): VNode => (
  <ul class="attempts">
    {games.map(({ heading, attempt }, at) => (
      <li key={at}>
        <StatusMark status={attempt?.status ?? "new"} />
        <div>
          <bdi translate={false}>{heading}</bdi> <span class="aside">{outcomeOf(attempt)}</span>
          <p dir="auto" translate={false}>
            {attempt?.guesses?.map(withFinalSigma).join(", ")}
          </p>
        </div>
      </li>
    ))}
  </ul>
);

export type Cell = TableRow["games"][number];

export type Player = TableRow & { label: string };

/** A room's rows say so. A name that two rows would have is followed by each one's tag. */
export function labelled({ players }: { players: TableRow[] }): Player[] {
  return withLabels(players, ({ name, inRoom }) => {
    const shown = name ?? t("Unnamed player");
    return inRoom ? t("{name} (in a room)", { name: shown }) : shown;
  });
}

export const outcomeOf = (attempt: Cell): string =>
  attempt?.status === "won" ? t("won ({score})", { score: attempt.score }) : WORD_STATUSES[attempt?.status ?? "new"];
