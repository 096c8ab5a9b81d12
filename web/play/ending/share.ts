import type { Game } from "../../../worker/api";
import { definitionOf } from "../../games";
import { detailsOf } from "../../games/details";
import { slugOf, scoreText } from "../../games/modes";
import { t } from "../../text/t";
import { challengePath } from "../links";

function headingOf({ game: name, number, challenge }: Game): string {
  const game = definitionOf(name).title;
  if (number) return t("{game} #{number}", { game, number });
  return challenge ? t("{game} challenge", { game }) : game;
}

/** It names the language, which on the reader's device may be another. */
function linkTo(game: Game): string {
  if (game.challenge) return challengePath(game.game, game.challenge);
  return `${game.day ? `/daily/${slugOf(game)}/${game.day}` : "/"}?language=${game.language}`;
}

/** `extras` are lines to go under the squares. */
export function shareText(game: Game, emoji: Record<string, string>, site: string, extras: string[] = []): string {
  const details = detailsOf(game.game);
  const score = scoreText({ ...game, won: game.status === "won" }, `/${game.limit}`);
  const squares = details.shareRows(game).map((row) => row.replace(/./g, (symbol) => emoji[symbol] ?? symbol));
  const heading = `${SITE_NAME} ${headingOf(game)}${game.evil ? " 😈" : ""} ${details.shareScore?.(score) ?? score}`;
  return [heading, "", ...squares, ...extras, site + linkTo(game)].join("\n");
}
