import type { SetResults } from "../../../worker/api";
import { t } from "../../text/t";
import { tagOf, WORD_STATUSES } from "../shared/word-status";

export type Attempt = SetResults["players"][number]["games"][number];

export type Player = SetResults["players"][number] & { label: string };

/** A name that two players have is followed by each one's tag. */
export function labelled({ players }: SetResults): Player[] {
  const names = players.map(({ name }) => name?.toLowerCase());
  return players.map((player, at) => {
    const name = player.name ?? t("Unnamed player");
    const isShared = names.indexOf(names[at]) !== names.lastIndexOf(names[at]);
    return { ...player, label: isShared ? `${name} ${tagOf(player.id)}` : name };
  });
}

export const outcomeOf = (attempt: Attempt): string =>
  attempt?.status === "won" ? t("won ({score})", { score: attempt.score }) : WORD_STATUSES[attempt?.status ?? "new"];
