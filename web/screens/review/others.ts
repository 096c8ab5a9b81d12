import type { Game, Leaderboard } from "../../../worker/api";
import { t } from "../../text/t";

/** How a game compares with the other winners of its puzzle. A board's spread counts only ranked wins. */
export function amongOthers(
  { status, score }: Pick<Game, "status" | "score">,
  { you, spread }: Pick<Leaderboard, "you" | "spread">,
): string {
  // The player's own listed win is in the spread, even if this game is a later replay.
  const count = (counts: (other: number) => boolean): number =>
    spread.reduce(
      (sum, tally) => sum + (counts(tally.score) ? tally.players - Number(tally.score === you?.score) : 0),
      0,
    );
  const total = count(() => true);
  // "Else" would count the player among the winners.
  if (total === 0)
    return status === "won" || you
      ? t("Nobody else has a ranked win at this puzzle.")
      : t("Nobody has a ranked win at this puzzle.");
  if (status !== "won")
    return t("{total, plural, one {# other player has} other {# other players have}} a ranked win at this puzzle.", {
      total,
    });
  return t(
    "Of {total, plural, one {# other winner} other {# other winners}}, you beat {worse, number}, tied with {level, number} and trailed {better, number}.",
    {
      total,
      worse: count((other) => other > score),
      level: count((other) => other === score),
      better: count((other) => other < score),
    },
  );
}
