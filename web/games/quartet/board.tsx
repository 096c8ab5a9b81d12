import type { VNode } from "preact";
import { t } from "../../text/t";
import { MarksExplained, TileRow } from "../../ui/tile-row";
import type { BoardProps, GameOf } from "../contract";
import { unmarkedRows, type MarkedWord } from "../shared/marked-words";
import { Primer } from "../shared/primer";

export const Welcome = (): VNode => (
  <>
    <p>{t("Find four hidden words in nine tries. Each guess earns clues on all four boards:")}</p>
    <MarksExplained />
  </>
);

export function Board(props: BoardProps<GameOf<"quartet">>): VNode {
  const { game } = props;
  const { length, limit } = game ?? USUAL;
  const unmarked = unmarkedRows(props);
  const used = Math.max(1, Math.min(limit, (game?.turns.length ?? 0) + unmarked.length));
  return (
    <div class="quartet" style={{ "--columns": length, "--used": used, "--spare": limit - used }}>
      {PLACES.map((place) => {
        const marked = rowsAt(place, game);
        const solved = isSolution(marked.at(-1));
        const rows = [
          ...marked.map(({ guess, marks }) => ({ word: guess, marks, state: "turned" })),
          ...(solved ? [] : unmarked),
        ];
        const number = place + 1;
        return (
          <div
            key={place}
            class={solved ? "solved" : undefined}
            role="group"
            aria-label={solved ? t("Word {number}, found", { number }) : t("Word {number}", { number })}
          >
            {Array.from({ length: solved ? rows.length : limit }, (_, row) => (
              <TileRow key={row} length={length} word="" state="spare" {...rows[row]} />
            ))}
          </div>
        );
      })}
      <Primer {...props}>
        <Welcome />
      </Primer>
    </div>
  );
}

/** What is drawn before the first reply. */
export const USUAL = { length: 5, limit: 9 };

/** The boards' places, in reading order. */
export const PLACES = [0, 1, 2, 3];

export const isSolution = (row?: MarkedWord): boolean => row?.marks.every((mark) => mark === "correct") ?? false;

/** The rows of one board, which end where it was solved. */
export const rowsAt = (place: number, game?: GameOf<"quartet">): MarkedWord[] =>
  (game?.turns ?? []).flatMap(({ guess, boards }) => {
    const marks = boards[place];
    return marks ? [{ guess, marks }] : [];
  });
