import type { VNode } from "preact";
import { forCapitals } from "../../text/alphabet";
import { t } from "../../text/t";
import { TileRow } from "../../ui/tile-row";
import { isWinningTurn, type GameOf, type MoveProps, type ReviewPart, type Details } from "../contract";
import { MarkGrid } from "../shared/details";
import { TurnCard } from "../shared/turn-card";
import { Balloons } from "./balloons";
import { Word } from "./board";
import { SetUp } from "./set-up";

type Props = MoveProps<GameOf<"hangman">>;

function Letter({ game, index, state }: Props & { state?: string }): VNode {
  const { guess, positions } = game.turns[index]!;
  return <TileRow word={guess} marks={[positions.length > 0 ? "correct" : "absent"]} state={state} />;
}

/** The word as it stood after a turn. */
function patternAfter({ game, index }: Props): string {
  const known = game.turns.slice(0, index + 1).map((turn) => turn.guess);
  return game.pattern.replace(/./g, (letter) => (known.includes(letter) ? forCapitals(letter) : "·"));
}

const review = {
  Move: (props) => (
    <div class="letter-move">
      <Letter {...props} />
      <span lang={props.game.language} translate={false} aria-hidden="true">
        {patternAfter(props)}
      </span>
    </div>
  ),
  Card: ({ review, ...props }) => (
    <TurnCard review={review} isWin={isWinningTurn(props.game, props.index)} columns={5}>
      <div class="letter-turn">
        <Letter {...props} state="turned" />
        <p lang={props.game.language} translate={false}>
          {patternAfter(props)}
        </p>
      </div>
    </TurnCard>
  ),
} satisfies ReviewPart<GameOf<"hangman">>;

const Rules = (): VNode => (
  <section class="card hangman-rules">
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
  // Its one row wraps. A game ends before it has both every hit and every miss.
  gridSize: ({ length, limit }) => ({ columns: 5, rows: Math.ceil(Math.min(length + limit - 1, 30) / 5) }),
  review,
} satisfies Details<"hangman">;
