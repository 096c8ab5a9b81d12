// For games in which each letter of a guessed word gets a mark.
import type { Mark, Game } from "../../../worker/api";
import type { Alphabet } from "../../text/alphabet";
import { t } from "../../text/t";
import { MARK_NAMES } from "../../ui/marks";
import type { TileRowProps } from "../../ui/tile-row";
import type { BoardProps } from "../contract";

export type MarkedWord = { guess: string; marks: Mark[] };

const WORST_FIRST: Mark[] = ["absent", "present", "correct"];

/** Each letter's best mark: a key never drops to a worse one. */
export const bestMarks = (words: MarkedWord[]): Map<string, Mark> =>
  new Map(
    WORST_FIRST.flatMap((wanted) =>
      words
        .flatMap(({ guess, marks }) => [...guess].filter((_, at) => marks[at] === wanted))
        .map((letter) => [letter, wanted] as const),
    ),
  );

export const speakMarks = ({ guess, marks }: MarkedWord, alphabet: Alphabet): string =>
  marks.map((mark, at) => `${alphabet.upper(guess[at]!)} ${MARK_NAMES[mark]}`).join(", ");

/** The rows that follow the marked ones: guesses that await their replies, a refused one, and the one being typed. */
export function unmarkedRows({ game, waiting, draft, setAside, refused }: BoardProps): TileRowProps[] {
  const rows = waiting.map((word) => ({ word, state: "waiting" }));
  if (game && game.status !== "playing") return rows;
  // The last row is for typing.
  if (setAside && game?.left !== 1) rows.push({ word: setAside, state: "set-aside refused" });
  return [...rows, { word: draft, state: refused && !setAside ? "current refused" : "current" }];
}

export function standingInTries({ status, score, left }: Game): string {
  if (status === "won") return t("Solved in {score, plural, one {# try} other {# tries}}", { score });
  return status === "lost" ? t("Out of tries") : t("{left, plural, one {# try} other {# tries}} left", { left });
}
