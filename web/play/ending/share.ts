import type { Game } from "../../../worker/api";
import { entryOf } from "../../games";
import { challengePath, slugOf } from "../../games/modes";
import { scoreText } from "../../games/score";
import { SITE_NAME } from "../../text/locale";
import { t } from "../../text/t";

const EMOJI: Record<string, string> = { G: "🟩", Y: "🟨", "-": "🟥" };
const HIGH_CONTRAST_EMOJI: Record<string, string> = { G: "🟧", Y: "🟦", "-": "⬛" };

function headingOf({ game: name, number, challenge }: Game): string {
  const game = entryOf(name).title;
  if (number) return t("{game} #{number}", { game, number });
  return challenge ? t("{game} challenge", { game }) : game;
}

/** It names the language, which on the reader's device may be another. */
function linkTo(game: Game): string {
  if (game.challenge) return challengePath(game.game, game.challenge);
  return `${game.day ? `/daily/${slugOf(game)}/${game.day}` : "/"}?language=${game.language}`;
}

export function shareText(game: Game, rows: string[], highContrast: boolean, site: string): string {
  const score = scoreText({ ...game, won: game.status === "won" }, `/${game.limit}`);
  const emoji = highContrast ? HIGH_CONTRAST_EMOJI : EMOJI;
  const squares = rows.map((row) => row.replace(/./g, (symbol) => emoji[symbol] ?? symbol));
  return [
    `${SITE_NAME} ${headingOf(game)}${game.evil ? " 😈" : ""} ${score}`,
    "",
    ...squares,
    site + linkTo(game),
  ].join("\n");
}
