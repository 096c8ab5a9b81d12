import type { Game } from "../../worker/api";
import { knownLanguage } from "../../worker/words/languages";
import { foreignName } from "../app/language";
import type { BoardPart } from "../games/contract";
import { DOT } from "../text/lists";
import { t } from "../text/t";

const STRICT_NAMES = { hard: t("hard", { context: "strict mode" }), ultra: t("ultra", { context: "strict mode" }) };

function occasionOf({ number, challenge, ranked, room }: Game): string {
  if (room) return t("Live room");
  if (number) return ranked ? t("Daily #{number}", { number }) : t("Archive #{number}", { number });
  if (challenge) return t("Challenge");
  return ranked ? t("Ranked free play") : t("Free play");
}

export const captionOf = (game: Game): string =>
  [occasionOf(game), foreignName(knownLanguage(game.language)), game.strict !== "off" && STRICT_NAMES[game.strict]]
    .filter(Boolean)
    .join(DOT);

export function standingOf(game: Game, part: BoardPart): string {
  const { status, timedOut, left, remaining } = game;
  if (status === "lost" && timedOut) return game.room ? t("Not solved in time") : t("Time ran out");
  if (status === "lost" && left > 0) return t("You gave up");
  if (status !== "playing" || !remaining) return part.standing(game);
  return `${part.standing(game)}${DOT}${t("{remaining, plural, one {# word fits} other {# words fit}}", { remaining })}`;
}
