import type { ComponentChildren, VNode } from "preact";
import type { TurnReview } from "../../../worker/api";
import { forCapitals, useAlphabet } from "../../text/alphabet";
import { formatNumber } from "../../text/numbers";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Dials, luckOf } from "../../ui/charts";
import { comparisonOf } from "./comparison";
import "./turn-card.css";

type Props = {
  review: TurnReview;
  isWin: boolean;
  /** The turn as it was played. */
  children: ComponentChildren;
  /** How many tiles must fit across. */
  columns: number;
};

/** One turn of a review, beside the best guess. */
export function TurnCard({ review, isWin, children, columns }: Props): VNode {
  const { before, after, wordsBefore, wordsAfter, skill, comment, note } = review;
  const { headings, rows, legend } = comparisonOf(review);
  const { code } = useAlphabet();
  return (
    <section class="card turn-card" style={{ "--columns": columns }}>
      {children}
      <div class="answers-left">
        <Lens before={before} after={after} />
        <p>
          <Rich
            text={
              isWin
                ? t("<b>Solved</b>, from {before, plural, one {# possible answer} other {# possible answers}}", {
                    before,
                  })
                : t("<b>{after}</b> left of {before, plural, one {# possible answer} other {# possible answers}}", {
                    after: formatNumber(after),
                    before,
                  })
            }
          />
        </p>
      </div>
      {wordsAfter && (
        <ul class="words" translate={false} aria-label={t("The possible answers")}>
          {(wordsBefore ?? wordsAfter).map((word) => (
            <li key={word} lang={code}>
              {wordsAfter.includes(word) ? forCapitals(word) : <del>{forCapitals(word)}</del>}
            </li>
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
                <small>{whose}</small>{" "}
                <b lang={code} translate={false}>
                  {forCapitals(guess)}
                </b>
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

const GOLDEN_ANGLE = 2.39996;
const RADIUS = 88;
/** More dots than this blur together, so larger fields are drawn in proportion. */
const MOST_DOTS = 3000;

/** The field under a magnifying glass: a dot for each word, with those that survive the turn lit at the centre. */
function Lens({ before, after }: { before: number; after: number }): VNode {
  const count = Math.min(before, MOST_DOTS);
  const lit = Math.ceil((after * count) / before);
  const spacing = Math.min(RADIUS / Math.sqrt(count + 1), 22);
  const dots = Array.from({ length: count }, (_, index) => {
    const reach = count === 1 ? 0 : spacing * Math.sqrt(index + 0.5);
    return `M${(reach * Math.cos(index * GOLDEN_ANGLE)).toFixed(1)} ${(reach * Math.sin(index * GOLDEN_ANGLE)).toFixed(1)}h0`;
  });
  return (
    <svg class="lens" viewBox="-100 -100 214 214" aria-hidden="true" stroke-width={spacing * 1.25}>
      <path class="handle" d="M72 72l32 32" />
      <circle r="96" />
      <path class="out" d={dots.slice(lit).join("")} />
      <path class="in" d={dots.slice(0, lit).join("")} />
    </svg>
  );
}
