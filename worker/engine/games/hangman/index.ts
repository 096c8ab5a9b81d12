import { capitals, type Alphabet } from "../../../common/alphabet";
import { msg, type Message } from "../../../common/message";
import { LONGEST_WORD, SHORTEST_WORD, spotsOf } from "../../search/pool";
import type { Board, Position, Search } from "../../search/position";
import {
  DIFFICULTIES,
  oneWord,
  type Difficulty,
  type Range,
  type Refusal,
  type Rules,
  refuseRepeat,
} from "../contract";
import { adviseHangman, effortOfHangman, MISS_WEIGHT, weighHangman } from "./advice";
import { dodgeHangman, parOf } from "./dodge";
import { hiddenSpots, locateAll, MISS, positionsOf } from "./positions";

type TurnsView = { game: "hangman"; turns: { guess: string; positions: number[] }[]; pattern: string };

const LENGTHS: Record<Difficulty, Range> = { easy: [4, 6], normal: [6, 10], hard: [10, LONGEST_WORD] };
/** With 8 misses, shorter evil words defeat even a solver that knows the list. */
const EVIL_LENGTHS: Range = [7, 8];

function refuse(board: Board, guess: string, alphabet: Alphabet): Refusal | undefined {
  if (guess === "") return { code: "wrong_length", message: msg("The guess is empty. Guess one letter.") };
  if (guess.length > 1) return { code: "wrong_length", message: msg("Guess one letter at a time.") };
  return refuseRepeat(board, guess, alphabet);
}

function show({ turns, length, gaps }: Board): TurnsView {
  const letterIn = (position: number): string =>
    turns.find((turn) => turn.reply & (1 << position))?.guess ?? gaps?.[position] ?? "_";
  return {
    game: "hangman",
    turns: turns.map(({ guess, reply }) => ({ guess, positions: positionsOf(reply, length) })),
    pattern: Array.from({ length }, (_, position) => letterIn(position)).join(""),
  };
}

function blunder(position: Position, guess: string): Message | undefined {
  if (weighHangman(position, guess, false).risk < 1) return undefined;
  return msg("This was bound to miss: no possible answer had {letter} in it.", {
    letter: capitals(guess, position.pool.alphabet),
  });
}

const search: Search = {
  replyTo: spotsOf,
  replyToAll: locateAll,
  winningReply: hiddenSpots,
  spends: (reply) => reply === MISS,
};

export const hangman = {
  ...oneWord(search),
  isWon: (board) => !show(board).pattern.includes("_"),
  playableLengths: [SHORTEST_WORD, LONGEST_WORD],
  lengths: [4, 14],
  limits: [1, 25],
  defaultLimit: 8,
  perfectScore: 0,
  usualLengths: (evil, difficulty) => (evil && !difficulty ? EVIL_LENGTHS : LENGTHS[difficulty ?? "normal"]),
  refuse,
  show,
  grid: ({ turns }) => [turns.map((turn) => (turn.reply === MISS ? "-" : "G")).join("")],
  challenges: true,
  phrases: true,
  // Short words are the hard ones against the adversary, so difficulty would mislead there.
  difficulties: (evil) => (evil ? [] : DIFFICULTIES),
  adversary: { ...search, dodge: dodgeHangman, par: parOf },
  review: {
    ...search,
    spentWeight: MISS_WEIGHT,
    weigh: weighHangman,
    advise: adviseHangman,
    effort: effortOfHangman,
    blunder,
  },
} satisfies Rules<TurnsView>;
