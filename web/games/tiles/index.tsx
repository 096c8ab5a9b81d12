import type { VNode } from "preact";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";
import { MARK_NAMES } from "../../ui/marks";
import { TileRow, MarksExplained } from "../../ui/tile-row";
import type { BoardProps, GameOf, PlayPart, GameDefinition } from "../contract";
import { wordInput } from "../shared/input";
import { unmarkedRows, bestMarks, speakMarks, standingInTries } from "../shared/marked-words";
import { Primer } from "../shared/primer";

/** The board shown before the first reply. It widens for a longer word. */
const USUAL_BOARD = { length: 5, limit: 6 };

function Board(props: BoardProps<GameOf<"tiles">>): VNode {
  const { game, waiting, draft } = props;
  const { limit } = game ?? USUAL_BOARD;
  const length = game?.length ?? Math.max(USUAL_BOARD.length, ...[draft, ...waiting].map((word) => word.length));
  const rows = [
    ...(game?.turns ?? []).map(({ guess, marks }) => ({
      word: guess,
      marks,
      state: marks.every((mark) => mark === "correct") ? "turned winning" : "turned",
    })),
    ...unmarkedRows(props),
  ];
  return (
    <div key={`${length} ${limit}`} class="tiles" style={{ "--columns": length, "--rows": limit }}>
      {Array.from({ length: limit }, (_, row) => (
        <TileRow key={row} length={length} word="" {...rows[row]} />
      ))}
      {/* The site's welcome gives these rules, and neither a frame nor a set's daily has one. */}
      {(IS_FRAME || (props.game?.set && props.game.day)) && (
        <Primer {...props}>
          <Welcome />
        </Primer>
      )}
    </div>
  );
}

const Welcome = (): VNode => (
  <>
    <p>{t("Find the hidden word. Each guess earns clues:")}</p>
    <MarksExplained />
  </>
);

const play = {
  Board,
  Welcome,
  input: wordInput(3, 8),
  leastHeight: ({ limit }) => `calc(${limit} * var(--least-tile))`,
  wordCount: 1,
  keyStates: ({ turns }) =>
    Object.fromEntries([...bestMarks(turns)].map(([letter, mark]) => [letter, { mark, spoken: MARK_NAMES[mark] }])),
  speak: ({ turns }, alphabet) => speakMarks(turns.at(-1)!, alphabet),
  standing: standingInTries,
} satisfies PlayPart<GameOf<"tiles">>;

export const tiles: GameDefinition<"tiles"> = {
  title: t("Tiles", { context: "game" }),
  evilTitle: t("Evil Tiles"),
  dictionary: true,
  strict: true,
  challenges: true,
  play,
};
