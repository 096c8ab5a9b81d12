import type { Measure, TurnReview } from "../../../worker/api";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";

type Weighed = TurnReview["best"];

type Column = { heading: string; figure(guess: Weighed, before: number): number; isChance?: true };

/** Enough to tell any two costs apart: they are whole numbers divided by the size of a field. */
const MOST_DIGITS = 5;

const cost = (guess: Weighed): number => guess.cost;

const AVERAGE = t("Leaves on average");
const WORST = t("At worst");
const MISS = t("Chance of a miss");
const COST = t("Cost", { context: "of a guess" });

/** The last column is the one that decides, and any others are what it is made of. */
const TABLES: Record<Measure, { columns: Column[]; legend: string }> = {
  mean: {
    columns: [{ heading: AVERAGE, figure: cost }],
    legend: t("The fewer answers left to find, the better. A win leaves none."),
  },
  worst: {
    columns: [{ heading: t("Leaves at worst"), figure: cost }],
    legend: t("The adversary dodges, so only the worst case counts. Fewer is better."),
  },
  weightedMean: {
    columns: [
      { heading: AVERAGE, figure: (guess) => guess.expected },
      { heading: MISS, figure: (guess) => guess.risk, isChance: true },
      { heading: COST, figure: cost },
    ],
    legend: t("The lower cost wins. It is the answers left on average, with those left by a miss counted three times."),
  },
  weightedWorst: {
    columns: [
      { heading: WORST, figure: (guess) => guess.worst },
      { heading: t("After a miss"), figure: (guess, before) => Math.round(guess.risk * before) },
      { heading: COST, figure: cost },
    ],
    legend: t(
      "The lower cost wins. It is the most answers that could be left, with those left by a miss counted three times.",
    ),
  },
  risk: {
    columns: [{ heading: MISS, figure: cost, isChance: true }],
    legend: t("On this turn, only the chance of a miss counted."),
  },
  loss: {
    columns: [{ heading: t("Chance of losing"), figure: cost, isChance: true }],
    legend: t("On the last try, only finding the word counts."),
  },
};

/** The figures with as few decimals as keep different ones different. */
function written(figures: number[], { isChance }: Column): string[] {
  const style = isChance ? "percent" : "decimal";
  for (let digits = isChance || Math.min(...figures) >= 100 ? 0 : 1; ; digits++) {
    const texts = figures.map((figure) => formatNumber(figure, { style, maximumFractionDigits: digits }));
    if (new Set(texts).size === new Set(figures).size || digits === MOST_DIGITS) return texts;
  }
}

export type Comparison = {
  headings: string[];
  rows: { whose: string; guess: string; figures: string[] }[];
  legend: string;
};

/** A turn's guess beside the best one, on the figure that decided between them. */
export function comparisonOf(review: TurnReview): Comparison {
  const { columns, legend } = TABLES[review.measure];
  const guesses = review.guess === review.best.guess ? [review] : [review, review.best];
  const texts = columns.map((column) =>
    written(
      guesses.map((guess) => column.figure(guess, review.before)),
      column,
    ),
  );
  const names = [
    t("Yours", { context: "guess" }),
    review.cost < review.best.cost ? t("Best familiar word") : t("Best", { context: "guess" }),
  ];
  return {
    headings: columns.map(({ heading }) => heading),
    rows: guesses.map(({ guess }, row) => ({
      whose: names[row]!,
      guess,
      figures: texts.map((column) => column[row]!),
    })),
    legend,
  };
}
