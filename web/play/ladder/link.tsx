import type { VNode } from "preact";
import type { GameName, LanguageCode, Today } from "../../../worker/api";
import { STATUS_NAMES } from "../../app/player";
import { t } from "../../text/t";
import { inLanguage } from "../links";
import { pointsText } from "../standing";

type Props = {
  game: GameName;
  language: LanguageCode;
  today: Today | undefined;
  label?: string;
  leadsToGame?: boolean;
};

/** Leads to today's ladder game, or to the ladder once that is over, unless it always `leadsToGame`. */
export function LadderLink({ game, language, today, leadsToGame, label = t("Today's ladder game") }: Props): VNode {
  const { status, points = 0 } = today?.ladders.find((ladder) => ladder.game === game) ?? {};
  const isOver = status === "won" || status === "lost";
  const path = isOver && !leadsToGame ? `/leaderboard?mode=${game}&board=ladder` : `/ladder/${game}`;
  return (
    <a class="ladder-link" href={inLanguage(path, language)}>
      <b>{label}</b> <span class="aside">{isOver ? pointsText(points) : status && STATUS_NAMES[status]}</span>
    </a>
  );
}
