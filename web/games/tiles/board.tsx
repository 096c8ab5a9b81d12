import type { VNode } from "preact";
import { TileRow } from "../../ui/tile-row";
import type { BoardProps, GameOf } from "../contract";
import { unmarkedRows } from "../shared/marked-words";

/** The board shown before the first reply. It widens for a longer word. */
const USUAL_BOARD = { length: 5, limit: 6 };

export function Board(props: BoardProps<GameOf<"tiles">>): VNode {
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
    </div>
  );
}
