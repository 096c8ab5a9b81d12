import type { VNode } from "preact";
import type { Game, GameName, LanguageCode, Today } from "../../worker/api";
import { phaseOf } from "../../worker/common/days";
import { knownLanguage } from "../../worker/words/languages";
import { useApp } from "../app/app";
import { type Load, useDay } from "../app/load";
import { STATUS_NAMES } from "../app/player";
import { recordIn } from "../app/saves";
import { formatDay } from "../text/locale";
import { t } from "../text/t";
import { inLanguage } from "./links";
import { pointsText } from "./standing";

type Props = {
  game: GameName;
  language: LanguageCode;
  today: Today | undefined;
  leadsToGame?: boolean;
};

/** Leads to today's ladder game, or to the ladder once that is over, unless it always `leadsToGame`. */
export function LadderLink({ game, language, today, leadsToGame }: Props): VNode {
  const { status, points = 0 } = today?.ladders.find((ladder) => ladder.game === game) ?? {};
  const isOver = status === "won" || status === "lost";
  const path = isOver && !leadsToGame ? `/leaderboard?mode=${game}&board=ladder` : `/ladder/${game}`;
  return (
    <a class="ladder-link" href={inLanguage(path, language)}>
      <b>{t("Today's ladder game")}</b>{" "}
      <span class="aside">{isOver ? pointsText(points) : status && STATUS_NAMES[status]}</span>
    </a>
  );
}

/** Only a ranked, classic game with a word of the player's own can count on a ladder. */
export const mayClimb = ({ ranked, evil, day, challenge }: Game): boolean => ranked && !evil && !day && !challenge;

/** The ladder of the day on which a game was dealt. The first guess settles which game that counts. */
function useLadderOf(game: Game): Load<Today["ladders"][number]> & { day: string } {
  const day = recordIn(game)!.date;
  const { data, ...rest } = useDay(day, knownLanguage(game.language), [game.turns.length > 0]);
  return { ...rest, day, data: data?.ladders.find((ladder) => ladder.game === game.game) };
}

export function LadderNote({ game }: { game: Game }): VNode {
  const { data: ladder, day } = useLadderOf(game);
  const isToday = day === useApp().clock.today.value;

  function describe(counted: string | undefined): string {
    const isOn = game.status === "playing";
    if (counted === game.id) {
      if (isOn && phaseOf(day, Date.now()) === "past") return t("Too late for ladder points");
      return isToday ? t("Today's ladder game") : t("The ladder game of {day}", { day: formatDay(day) });
    }
    if (counted || !isOn || game.turns.length > 0 || phaseOf(day, Date.now()) === "past") return t("Not a ladder game");
    return isToday
      ? t("Your first guess makes this today's ladder game.")
      : t("Your first guess makes this the ladder game of {day}.", { day: formatDay(day) });
  }

  return <div class="ladder-note">{ladder && describe(ladder.id)}</div>;
}

export const LADDER_RULE = t(
  "One game a day, with a word that only you get. A win earns a point, and one more for each try or miss left.",
);
