import type { Game } from "../../worker/api";
import { countOf, kindOf } from "../games/contract";

export function captionOf({ number, challenge, ranked, strict }: Game): string {
  const kind = number
    ? `${ranked ? "Daily" : "Archive"} #${number}`
    : challenge
      ? "Challenge"
      : ranked
        ? "Ranked free play"
        : "Free play";
  return strict === "off" ? kind : `${kind} · ${strict}`;
}

export function standingOf(game: Game): string {
  const { unit, typesWords } = kindOf(game.game);
  if (game.status === "won") return `Solved ${typesWords ? "in" : "with"} ${countOf(game.score, unit)}`;
  if (game.status === "lost")
    return game.timedOut ? "Time ran out" : game.left > 0 ? "You gave up" : `Out of ${unit[1]}`;
  const fitting = game.remaining ? ` · ${countOf(game.remaining, ["word fits", "words fit"])}` : "";
  return `${countOf(game.left, unit)} left${fitting}`;
}
