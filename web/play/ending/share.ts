import type { Game } from "../../../worker/api";
import { challengePath, TITLES } from "../../games/modes";

const EMOJI: Record<string, string> = { G: "🟩", Y: "🟨", "-": "🟥" };
const HIGH_CONTRAST_EMOJI: Record<string, string> = { G: "🟧", Y: "🟦", "-": "⬛" };

export const scoreText = (
  { won, score, strict }: { won: boolean; score: number; strict: string },
  outOf = "",
): string => `${won ? score : "X"}${outOf}${strict === "off" ? "" : "*"}`;

export function shareText(game: Game, highContrast: boolean, site: string): string {
  const which = game.number ? ` #${game.number}` : game.challenge ? " challenge" : "";
  const score = scoreText({ ...game, won: game.status === "won" }, `/${game.limit}`);
  const link = game.challenge ? challengePath(game.game, game.challenge) : "";
  const emoji = highContrast ? HIGH_CONTRAST_EMOJI : EMOJI;
  const rows = game.grid.filter(Boolean).map((row) => row.replace(/./g, (mark) => emoji[mark]!));
  return [`Mystery Word ${TITLES[game.game]}${which}${game.evil ? " 😈" : ""} ${score}`, "", ...rows, site + link].join(
    "\n",
  );
}
