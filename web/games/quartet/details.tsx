import type { VNode } from "preact";
import { t } from "../../text/t";
import type { Details } from "../contract";
import { MarkGrid, SCORES_IN_TRIES, TriesSlider } from "../shared/details";
import { PLACES } from "./board";

/** One board's rows from a grid, in which each turn has all four, with dots for a board that was already solved. */
const gridAt = (place: number, grid: string[]): string[] =>
  grid.map((turn) => turn.split(" ")[place]!).filter((row) => !row.includes("."));

/** Four whole boards would fill a chat's screen, so each row is summed up in one square. */
const summaryOf = (row: string): string => (/^G+$/.test(row) ? "G" : row.includes("G") ? "Y" : "-");

const Rules = (): VNode => (
  <section class="card">
    <h2>{t("Quartet", { context: "game" })}</h2>
    <p>
      {t(
        "Find four words at once, in nine tries. Each guess is played on all four boards, with the same clues as in Tiles. A board stops when its word is found.",
      )}
    </p>
    <p>{t("A key that you have used shows four small marks, laid out like the boards.")}</p>
    <p class="aside">
      {t(
        "A shared result has a line for each word and a square for each try: green found it, yellow had a letter in place, and any other had none.",
      )}
    </p>
  </section>
);

export default {
  Rules,
  SetUp: TriesSlider,
  scores: {
    ...SCORES_IN_TRIES,
    perfectWins: (count) =>
      t(
        "{count, plural, one {# won in four tries, and is not listed.} other {# won in four tries, and are not listed.}}",
        { count },
      ),
  },
  // A guess finds one word at most.
  statsRows: (rows) => rows.slice(PLACES.length),
  shareRows: ({ grid }) => PLACES.map((place) => gridAt(place, grid).map(summaryOf).join("")).filter(Boolean),
  Grid: ({ grid }) => (
    <div class="quartet-grid">
      {PLACES.map((place) => (
        <MarkGrid key={place} grid={gridAt(place, grid)} />
      ))}
    </div>
  ),
  gridSize: ({ length, limit }) => ({ columns: PLACES.length * (length + 1) - 1, rows: limit }),
} satisfies Details<"quartet">;
