import type { VNode } from "preact";
import type { LanguageCode, Today } from "../../worker/api";
import { puzzleNumber } from "../../worker/common/days";
import { titleOf, scoreText } from "../games/modes";
import { t } from "../text/t";
import { ShareButton } from "../ui/share-button";

function linesOf({ dailies, ladders }: Today): string[] {
  const scores = dailies.flatMap(({ status, score, limit, strict = "off", ...mode }) =>
    score === undefined
      ? []
      : `${status === "won" ? "✅" : "❌"} ${titleOf(mode)} ${scoreText({ won: status === "won", score, strict }, `/${limit}`)}`,
  );
  const points = ladders.reduce((sum, ladder) => sum + (ladder.points ?? 0), 0);
  const ladder = t("Ladder: {points, plural, one {# point} other {# points}}", { points });
  return points > 0 ? [...scores, `🪜 ${ladder}`] : scores;
}

type Props = { results: Today; day: string; language: LanguageCode };

/** One message for all of a day's results, once there is any. */
export function ShareDay({ results, day, language }: Props): VNode | null {
  const lines = linesOf(results);
  if (lines.length === 0) return null;
  const heading = t("{game} #{number}", { game: SITE_NAME, number: puzzleNumber(day) });
  return (
    <ShareButton
      quiet
      label={t("Share my day")}
      what={t("Today's results")}
      copied={t("Today's results copied to the clipboard.")}
      text={[heading, ...lines, `${location.host}/?language=${language}`].join("\n")}
    />
  );
}
