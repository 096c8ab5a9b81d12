import type { VNode } from "preact";
import type { Game, Today } from "../../../worker/api";
import { useApp } from "../../app/app";
import { isLive } from "../../app/live-day";
import { type Load, useDay } from "../../app/load";
import { recordIn } from "../../app/saves";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";

/** Only a ranked, classic game with a word of the player's own can count on a ladder. */
export const mayClimb = ({ ranked, evil, day, challenge }: Game): boolean => ranked && !evil && !day && !challenge;

/** The ladder of the day on which a game was dealt. The first guess settles which game that counts. */
export function useLadderOf(game: Game): Load<Today["ladders"][number]> & { day: string } {
  const day = recordIn(game)!.date;
  const { data, ...rest } = useDay(day, game.language, [game.turns.length > 0]);
  return { ...rest, day, data: data?.ladders.find((ladder) => ladder.game === game.game) };
}

export function LadderNote({ game }: { game: Game }): VNode {
  const { data: ladder, day } = useLadderOf(game);
  const isToday = day === useApp().clock.today.value;

  function describe(counted: string | undefined): string {
    const isOn = game.status === "playing";
    if (counted === game.id) {
      if (isOn && !isLive(day)) return t("Too late for ladder points");
      return isToday ? t("Today's ladder game") : t("The ladder game of {day}", { day: formatDay(day) });
    }
    if (counted || !isOn || game.turns.length > 0 || !isLive(day)) return t("Not a ladder game");
    return isToday
      ? t("Your first guess makes this today's ladder game.")
      : t("Your first guess makes this the ladder game of {day}.", { day: formatDay(day) });
  }

  return <div class="ladder-note">{ladder && describe(ladder.id)}</div>;
}
