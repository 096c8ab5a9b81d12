import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { monthOf } from "../../../worker/common/days";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import type { Player } from "../../app/player";
import { dailyPath, MODES, slugOf, titleOf } from "../../games/modes";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";
import { againPath, inLanguage, isFree } from "../links";
import { setDailyPath } from "../set-daily";

const CLASSIC_FIRST = MODES.toSorted((a, b) => Number(a.evil) - Number(b.evil));

function nextAfter(game: Game, player: Player, today: string): [label: string, path: string] {
  // On its first day a daily has no other.
  if (game.set && game.number === 1 && game.day === today)
    return [t("See the top ten"), setDailyPath({ code: game.set }, "leaderboard")];
  if (game.set && game.day)
    return [t("Next: another day"), setDailyPath({ code: game.set }, `archive?month=${monthOf(game.day)}`)];
  if (game.room) return [t("Back to the room"), `/r/${game.room}`];
  if (isFree(game)) return [t("Play again"), againPath(game)];
  if (game.day && (!game.ranked || IS_FRAME))
    return [
      t("Next: another day"),
      inLanguage(`/archive?mode=${slugOf(game)}&month=${monthOf(game.day)}`, knownLanguage(game.language)),
    ];
  const waiting = CLASSIC_FIRST.find((mode) => ["new", "playing"].includes(player.statusOf(mode)));
  if (waiting) return [t("Next: today's {game}", { game: titleOf(waiting) }), dailyPath(waiting)];
  return [t("Next: free play"), againPath(game)];
}

/** More of the same after a free game or a past day. Otherwise a daily that is known to be unfinished, or free play. */
export function Next({ game }: { game: Game }): VNode {
  const { player, clock } = useApp();
  const [label, path] = nextAfter(game, player, clock.today.value);
  return (
    <a class="button next" href={path} onClick={clock.catchUp}>
      {label}
    </a>
  );
}
