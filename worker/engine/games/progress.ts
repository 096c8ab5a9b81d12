import type { Board } from "../search/position";
import type { Rules } from "./contract";

export type Status = "playing" | "won" | "lost";

export const left = (rules: Rules, board: Board): number => board.limit - rules.spent(board);

export function statusOf(rules: Rules, board: Board): Status {
  if (rules.isWon(board)) return "won";
  return left(rules, board) > 0 ? "playing" : "lost";
}
