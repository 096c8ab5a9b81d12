import type { GameOf } from "../contract";
import type { MarkedWord } from "../shared/marked-words";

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
