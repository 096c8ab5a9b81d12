import type { VNode } from "preact";
import type { Mark } from "../../../worker/api";
import { t } from "../../text/t";
import { TileRow } from "../../ui/tile-row";
import { isWinningTurn, type GameOf, type ReviewPart, type Details, type SetUpProps } from "../contract";
import { MarkGrid, LengthChoice, SCORES_IN_TRIES, TriesSlider } from "../shared/details";
import { TurnCard } from "../shared/turn-card";

const review = {
  Move: ({ game: { turns }, index }) => <TileRow word={turns[index]!.guess} marks={turns[index]!.marks} />,
  Card: ({ game, index, review }) => (
    <TurnCard review={review} isWin={isWinningTurn(game, index)} columns={game.length}>
      <TileRow word={game.turns[index]!.guess} marks={game.turns[index]!.marks} state="turned" />
    </TurnCard>
  ),
} satisfies ReviewPart<GameOf<"tiles">>;

const EXAMPLE: [guess: string, marks: Mark[], lesson: string][] = [
  [
    t("crane", { context: "the example's first guess" }),
    ["absent", "present", "absent", "absent", "absent"],
    t("R is in a circle: the word has one, somewhere else. The letters with a cross are not in it."),
  ],
  [
    t("sorts", { context: "the example's second guess" }),
    ["correct", "present", "present", "present", "absent"],
    t("S is ticked: it is in the right place. The second S has a cross, so there is only one."),
  ],
  [
    t("story", { context: "the example's last guess" }),
    Array<Mark>(5).fill("correct"),
    t("Every letter is in place. Solved in three."),
  ],
];

const Rules = (): VNode => (
  <section class="card">
    <h2>{t("Tiles", { context: "game" })}</h2>
    <p>
      {t(
        "Find the word in six tries. Each guess must be a real word, and each letter gets a clue. Say the word is STORY:",
      )}
    </p>
    {EXAMPLE.map(([word, marks, lesson]) => (
      <div key={word} class="example">
        <TileRow word={word} marks={marks} />
        <p class="aside">{lesson}</p>
      </div>
    ))}
  </section>
);

function SetUp(props: SetUpProps): VNode {
  const { usualLengths } = props.offer;
  return (
    <>
      <LengthChoice {...props} usual={usualLengths.length === 1 ? usualLengths[0] : undefined} />
      <TriesSlider {...props} />
    </>
  );
}

export default {
  Rules,
  SetUp,
  scores: {
    ...SCORES_IN_TRIES,
    perfectWins: (count) =>
      t(
        "{count, plural, one {# won with the first guess, and is not listed.} other {# won with the first guess, and are not listed.}}",
        { count },
      ),
  },
  // No win has no guesses.
  statsRows: (rows) => rows.slice(1),
  shareRows: ({ grid }) => grid,
  Grid: MarkGrid,
  gridSize: ({ length, limit }) => ({ columns: length, rows: limit }),
  review,
} satisfies Details<"tiles">;
