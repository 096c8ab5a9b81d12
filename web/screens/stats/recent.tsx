import type { VNode } from "preact";
import type { Stats } from "../../../worker/api";
import { addDays } from "../../../worker/common/days";
import type { ScoreWording } from "../../games/contract";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";

const DAYS = 30;

type Props = { stats: Stats; today: string; scores: ScoreWording };

/** A column for each of the last days. To a screen reader it is a list of those that were played. */
export function Recent({ stats: { recent, distribution }, today, scores }: Props): VNode {
  const days = Array.from({ length: DAYS }, (_, index) => addDays(today, index + 1 - DAYS));
  return (
    <section class="card recent">
      <h2>{t("The last 30 days")}</h2>
      {recent.length === 0 ? (
        <p class="aside">{t("You finished no daily of this game in that time.")}</p>
      ) : (
        <>
          <ol>
            {recent.map(({ day, won, score }) => (
              <li
                key={day}
                class={won ? undefined : "lost"}
                style={{ gridColumn: `${days.indexOf(day) + 1}`, "--share": won ? score / distribution.length : 1 }}
              >
                <span aria-hidden="true">{won ? score : "×"}</span>
                <span class="unseen">{`${formatDay(day)}. ${won ? scores.yours(score) : t("You lost.")}`}</span>
              </li>
            ))}
          </ol>
          <p class="aside axis" aria-hidden="true">
            <span>{formatDay(days[0]!)}</span>
            <span>{t("Today")}</span>
          </p>
          <p class="aside">{t("Shorter is better. A cross is a loss.")}</p>
        </>
      )}
    </section>
  );
}
