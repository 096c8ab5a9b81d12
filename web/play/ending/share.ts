import type { Game } from "../../../worker/api";
import { definitionOf } from "../../games";
import { detailsOf } from "../../games/details";
import { slugOf, scoreText } from "../../games/modes";
import { t } from "../../text/t";
import { challengePath } from "../links";
import { setDailyPath } from "../set-daily";

function headingOf({ game: name, number, challenge }: Game): string {
  const game = definitionOf(name).title;
  if (number) return t("{game} #{number}", { game, number });
  return challenge ? t("{game} challenge", { game }) : game;
}

/** A right-to-left title must not reorder the number and the score. Others need no invisible marks. */
const apart = (title: string): string => (/[\u0590-\u08ff]/.test(title) ? `\u2068${title}\u2069` : title);

/** It names the language, which on the reader's device may be another. */
function linkTo(game: Game): string {
  if (game.set && game.day) return setDailyPath({ code: game.set }, game.day);
  if (game.challenge) return challengePath(game.game, game.challenge);
  return `${game.day ? `/daily/${slugOf(game)}/${game.day}` : "/"}?language=${game.language}`;
}

type Additions = {
  /** Of a daily that somebody made. It takes the place of the site's name and the game's. */
  title?: string;
  /** Lines to go under the squares. */
  extras?: string[];
};

export function shareText(
  game: Game,
  emoji: Record<string, string>,
  site: string,
  { title, extras = [] }: Additions = {},
): string {
  const details = detailsOf(game.game);
  const score = scoreText({ ...game, won: game.status === "won" }, `/${game.limit}`);
  const squares = details.shareRows(game).map((row) => row.replace(/./g, (symbol) => emoji[symbol] ?? symbol));
  const name = title
    ? t("{game} #{number}", { game: apart(title), number: game.number! })
    : `${SITE_NAME} ${headingOf(game)}`;
  const heading = `${name}${game.evil ? " 😈" : ""} ${details.shareScore?.(score) ?? score}`;
  return [heading, "", ...squares, ...extras, site + linkTo(game)].join("\n");
}
