import type { Board, Rules } from "./contract";

export type Status = "playing" | "won" | "lost";

/** Tries or misses used so far, which is also the score. */
export const spent = (rules: Rules, { turns }: Board): number =>
  turns.filter((turn) => rules.spends(turn.reply)).length;

export const left = (rules: Rules, board: Board): number => board.limit - spent(rules, board);

export function statusOf(rules: Rules, board: Board): Status {
  const { length, turns } = board;
  if (turns.at(-1)?.reply === rules.winningReply(length, turns.slice(0, -1))) return "won";
  return left(rules, board) > 0 ? "playing" : "lost";
}

/** A guess as the rules read it: trimmed, lower case, full-width letters as plain ones. */
export const normalise = (typed: string): string =>
  typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .trim()
    .toLowerCase();
