import type { ComponentChildren, VNode } from "preact";
import type { TurnReview } from "../../../worker/api";
import { forCapitals } from "../../text/alphabet";
import { formatNumber, formatShare } from "../../text/locale";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Lens } from "./lens";
import "./turn-card.css";

const rounded = (value: number): string => formatNumber(value, { maximumFractionDigits: value < 100 ? 1 : 0 });

function Dial({ name, value }: { name: string; value: number }): VNode {
  return (
    <div style={{ "--share": value / 100 }}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

type Props = {
  review: TurnReview;
  /** The turn as it was played. */
  children: ComponentChildren;
  /** How many tiles must fit across. */
  columns: number;
  evil: boolean;
  /** The heading for the chance that a guess is spent, in a game where some are not. */
  riskHeading?: string;
};

/** One turn of a review, beside the best guess. */
export function TurnCard({ review, children, columns, evil, riskHeading }: Props): VNode {
  const { before, after, wordsBefore, wordsAfter, best, skill, luck, comment } = review;
  const guesses = [
    [t("Yours", { context: "guess" }), review],
    [t("Best", { context: "guess" }), best],
  ] as const;
  return (
    <section class="card turn" style={{ "--columns": columns }}>
      {children}
      <div class="field">
        <Lens before={before} after={after} />
        <p>
          <Rich
            text={t("<b>{after}</b> left of {before, plural, one {# word} other {# words}}", {
              after: formatNumber(after),
              before,
            })}
          />
        </p>
      </div>
      {wordsAfter && (
        <ul class="words" translate={false} aria-label={t("The words that fitted")}>
          {(wordsBefore ?? wordsAfter).map((word) => (
            <li key={word}>{wordsAfter.includes(word) ? forCapitals(word) : <del>{forCapitals(word)}</del>}</li>
          ))}
        </ul>
      )}
      <p class="comment">{comment}</p>
      <dl class="dials">
        <Dial name={t("Skill")} value={skill} />
        {luck !== null && review.worst < before && <Dial name={t("Luck")} value={luck} />}
      </dl>
      <table class="compare">
        <thead>
          <tr>
            <th>{t("Guess")}</th>
            <th>{t("Leaves on average")}</th>
            {evil && <th>{t("At worst")}</th>}
            {riskHeading && <th>{riskHeading}</th>}
          </tr>
        </thead>
        <tbody>
          {guesses.map(([whose, { guess, expected, worst, risk }]) => (
            <tr key={whose}>
              <th scope="row">
                <small>{whose}</small> <b translate={false}>{forCapitals(guess)}</b>
              </th>
              <td>{rounded(expected)}</td>
              {evil && <td>{rounded(worst)}</td>}
              {riskHeading && <td>{formatShare(risk)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
