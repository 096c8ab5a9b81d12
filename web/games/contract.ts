import type { FunctionComponent } from "preact";
import type { Game, GameName, Mark } from "../../worker/api";
import { onDemand } from "../ui/on-demand";
import { TilesBoard } from "./tiles/board";

export type GameOf<Name extends GameName> = Extract<Game, { game: Name }>;

export type BoardProps<Shown extends Game = Game> = {
  /** Undefined until the first reply. */
  game?: Shown;
  /** Guesses that are waiting for their replies. */
  waiting: string[];
  draft: string;
  refused: boolean;
};

type Kind<Shown extends Game> = {
  Board: FunctionComponent<BoardProps<Shown>>;
  /** Whether a guess is typed out and entered, or is each key by itself. */
  typesWords: boolean;
  /** What the limit counts, for one and for several. */
  unit: [string, string];
  /** Every mark that a letter has had. */
  marks(game: Shown): [letter: string, mark: Mark][];
  /** The latest turn, for a screen reader. */
  speak(game: Shown): string;
};

const spell = (letters: string): string => [...letters.toUpperCase()].join(" ");

export const spellPattern = (pattern: string): string => spell(pattern).replaceAll("_", "blank");

const KINDS: { [Name in GameName]: Kind<GameOf<Name>> } = {
  tiles: {
    Board: TilesBoard,
    typesWords: true,
    unit: ["try", "tries"],
    marks: ({ turns }) =>
      turns.flatMap(({ guess, marks }) => marks.map((mark, at): [string, Mark] => [guess[at]!, mark])),
    speak({ turns }) {
      const { guess, marks } = turns.at(-1)!;
      return marks.map((mark, at) => `${spell(guess[at]!)} ${mark}`).join(", ");
    },
  },
  hangman: {
    Board: onDemand(() => import("./hangman/board")),
    typesWords: false,
    unit: ["miss", "misses"],
    marks: ({ turns }) => turns.map(({ guess, positions }) => [guess, positions.length > 0 ? "correct" : "absent"]),
    speak({ turns, pattern }) {
      const { guess, positions } = turns.at(-1)!;
      return positions.length > 0 ? `${spell(guess)} is in the word: ${spellPattern(pattern)}` : `No ${spell(guess)}`;
    },
  },
};

export const kindOf = (game: GameName): Kind<Game> => KINDS[game] as Kind<Game>;

export const countOf = (count: number, [one, many]: [string, string]): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Each letter's best mark: a key never drops to a worse one. */
export function keyMarks(game: Game): Record<string, Mark> {
  const marks = kindOf(game.game).marks(game);
  return Object.fromEntries(
    ["absent", "present", "correct"].flatMap((mark) => marks.filter((pair) => pair[1] === mark)),
  );
}
