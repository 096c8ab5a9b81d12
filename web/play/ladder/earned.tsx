import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";
import { inLanguage } from "../links";
import { useLadderOf } from "./note";

/** What a finished game earned, if it was a ladder game. */
export function LadderEarned({ game }: { game: Game }): VNode | null {
  const { data: ladder, day, error } = useLadderOf(game);
  if (!ladder) return error ? <p class="reward aside">{t("Your ladder points could not be fetched.")}</p> : null;
  if (ladder.id !== game.id) return null;
  const path = `/leaderboard?mode=${game.game}&board=ladder&month=${day.slice(0, 7)}`;
  return (
    <a class="ladder-link" href={inLanguage(path, game.language)}>
      <b>{t("This game earned {points, plural, one {# point} other {# points}}", { points: ladder.points ?? 0 })}</b>{" "}
      <span class="aside">{t("See the ladder")}</span>
    </a>
  );
}
