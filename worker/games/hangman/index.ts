import type { Board, Difficulty, Position, Range, Refusal, Rules } from "../contract";
import { LONGEST_WORD, SHORTEST_WORD, spotsOf } from "../../search/pool";
import { adviseHangman, MISS_WEIGHT, weighHangman } from "./advice";
import { dodgeHangman } from "./dodge";
import { hiddenSpots, locateAll, MISS, positionsOf } from "./positions";

export type HangmanShown = { game: "hangman"; turns: { guess: string; positions: number[] }[]; pattern: string };

const LENGTHS: Record<Difficulty, Range> = { easy: [4, 6], normal: [6, 10], hard: [10, LONGEST_WORD] };
/** With 8 misses, shorter evil words defeat even a solver that knows the list. */
const EVIL_LENGTHS: Range = [7, 8];

function refuse({ turns }: Board, guess: string): Refusal | undefined {
  if (/[^a-z]/.test(guess)) return { code: "not_letters", message: "Guess a letter from A to Z." };
  if (guess === "") return { code: "wrong_length", message: "The guess is empty. Guess one letter." };
  if (guess.length > 1) return { code: "wrong_length", message: "Guess one letter at a time." };
  const repeated = turns.some((turn) => turn.guess === guess);
  return repeated ? { code: "already_guessed", message: `You have already tried ${guess.toUpperCase()}.` } : undefined;
}

function show({ turns, length }: Board): HangmanShown {
  const letterIn = (position: number): string => turns.find((turn) => turn.reply & (1 << position))?.guess ?? "_";
  return {
    game: "hangman",
    turns: turns.map(({ guess, reply }) => ({ guess, positions: positionsOf(reply, length) })),
    pattern: Array.from({ length }, (_, position) => letterIn(position)).join(""),
  };
}

function blunder(position: Position, guess: string): string | undefined {
  const hopeless = weighHangman(position, guess, false).risk === 1;
  return hopeless ? `This was bound to miss: no word that still fitted had ${guess.toUpperCase()} in it.` : undefined;
}

export const hangman: Rules<HangmanShown> = {
  playableLengths: [SHORTEST_WORD, LONGEST_WORD],
  lengths: [4, 14],
  limits: [1, 25],
  defaultLimit: 8,
  usualLengths: (evil, difficulty) => (evil && !difficulty ? EVIL_LENGTHS : LENGTHS[difficulty ?? "normal"]),
  guessesWords: false,
  refuse,
  reply: spotsOf,
  replyToAll: locateAll,
  winningReply: hiddenSpots,
  spends: (reply) => reply === MISS,
  show,
  grid: ({ turns }) => [turns.map((turn) => (turn.reply === MISS ? "-" : "G")).join("")],
  dodge: dodgeHangman,
  spentWeight: MISS_WEIGHT,
  weigh: weighHangman,
  advise: adviseHangman,
  blunder,
};
