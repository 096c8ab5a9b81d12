import type { ComponentChildren, VNode } from "preact";
import type { TurnReview } from "../../../worker/api";
import { forCapitals } from "../../text/alphabet";
import { formatNumber } from "../../text/numbers";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Dials } from "../../ui/dials";
import { luckOf } from "../../ui/luck";
import { comparisonOf } from "./comparison";
import { Lens } from "./lens";
import "./turn-card.css";

type Props = {
  review: TurnReview;
  /** The turn as it was played. */
  children: ComponentChildren;
  /** How many tiles must fit across. */
  columns: number;
};

/** One turn of a review, beside the best guess. */
export function TurnCard({ review, children, columns }: Props): VNode {
  const { before, after, wordsBefore, wordsAfter, skill, comment, note } = review;
  const { headings, rows, legend } = comparisonOf(review);
  return (
    <section class="card turn-card" style={{ "--columns": columns }}>
      {children}
      <div class="answers-left">
        <Lens before={before} after={after} />
        <p>
          <Rich
            text={t("<b>{after}</b> left of {before, plural, one {# possible answer} other {# possible answers}}", {
              after: formatNumber(after),
              before,
            })}
          />
        </p>
      </div>
      {wordsAfter && (
        <ul class="words" translate={false} aria-label={t("The possible answers")}>
          {(wordsBefore ?? wordsAfter).map((word) => (
            <li key={word}>{wordsAfter.includes(word) ? forCapitals(word) : <del>{forCapitals(word)}</del>}</li>
          ))}
        </ul>
      )}
      {note && <p class="aside">{note}</p>}
      <p class="comment">{comment}</p>
      <Dials skill={skill} luck={luckOf(review)} />
      <table class="compare">
        <thead>
          <tr>
            <th>{t("Guess")}</th>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ whose, guess, figures }) => (
            <tr key={whose}>
              <th scope="row">
                <small>{whose}</small> <b translate={false}>{forCapitals(guess)}</b>
              </th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{legend}</p>
    </section>
  );
}
