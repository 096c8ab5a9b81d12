import type { VNode } from "preact";
import type { Mark } from "../../../worker/api";
import { markedName } from "../../ui/keyboard";
import type { BoardProps, GameOf } from "../contract";

/** The board shown before the first reply. It widens for a longer word. */
const USUAL_BOARD = { length: 5, limit: 6 };

type RowProps = { word: string; length?: number; marks?: Mark[]; state?: string };

export function TileRow({ word, length = word.length, marks, state = "" }: RowProps): VNode {
  return (
    <div class={`row ${state}`} translate={false}>
      {Array.from({ length }, (_, at) => {
        const letter = word[at];
        const spoken = letter && { role: "img" as const, "aria-label": markedName(letter, marks?.[at]) };
        return (
          <span key={at} class="tile" data-mark={marks?.[at]} style={{ "--at": at }} {...spoken}>
            {letter}
          </span>
        );
      })}
    </div>
  );
}

export function TilesBoard({ game, waiting, draft, refused }: BoardProps<GameOf<"tiles">>): VNode {
  const { limit } = game ?? USUAL_BOARD;
  const length = game?.length ?? Math.max(USUAL_BOARD.length, ...[draft, ...waiting].map((word) => word.length));
  const rows: RowProps[] = [
    ...(game?.turns ?? []).map(({ guess, marks }) => ({
      word: guess,
      marks,
      state: guess === game?.answer ? "turned winning" : "turned",
    })),
    ...waiting.map((word) => ({ word, state: "waiting" })),
    game?.answer ? { word: "" } : { word: draft, state: refused ? "current refused" : "current" },
  ];
  return (
    <div key={`${length} ${limit}`} class="tiles" style={{ "--columns": length, "--rows": limit }}>
      {Array.from({ length: limit }, (_, row) => (
        <TileRow key={row} length={length} word="" {...rows[row]} />
      ))}
    </div>
  );
}
