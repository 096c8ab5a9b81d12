import type { VNode } from "preact";
import { t } from "../../text/t";
import type { Details } from "../contract";
import { MarkGrid } from "../shared/mark-grid";
import { Balloons } from "./balloons";
import { Word } from "./board";
import review from "./review";
import { SetUp } from "./set-up";

const Rules = (): VNode => (
  <section class="card beside">
    <h2>{t("Hangman", { context: "game" })}</h2>
    <p>
      {t(
        "Guess one letter at a time. A hit shows every place where it appears, and costs nothing. A miss pops a balloon, and after eight the cat gets wet. Here is BOMBARD after E, A, S and B:",
      )}
    </p>
    <Balloons limit={8} left={6} status="playing" />
    <Word pattern={t("b__ba__", { context: "the example's word, partly found" })} />
    <p class="aside">
      {t(
        "In evil mode, par is the most misses that the game can force from a player who always picks the commonest letter.",
      )}
    </p>
  </section>
);

export default {
  Rules,
  SetUp,
  scores: {
    heading: t("Misses"),
    order: t("Fewest misses first, then quickest."),
    yours: (score) => t("You scored {score, plural, one {# miss} other {# misses}}.", { score }),
    average: t("Average misses in a win"),
    perfectWins: (count) =>
      t(
        "{count, plural, one {# won without a miss, and is not listed.} other {# won without a miss, and are not listed.}}",
        { count },
      ),
    winsChart: t("Wins by misses"),
    winnersChart: {
      today: t("Today's winners, by misses"),
      day: t("That day's winners, by misses"),
      challenge: t("All winners, by misses"),
    },
  },
  // No win has every miss.
  statsRows: (rows) => rows.slice(0, -1),
  shareScore: (score) => t("{score} misses", { score, context: "a shared score such as 4/8" }),
  shareRows: ({ grid }) => grid.filter(Boolean),
  Grid: MarkGrid,
  review,
} satisfies Details<"hangman">;
