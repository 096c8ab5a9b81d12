import type { Board } from "../../search/position";
import { type Rules, refuseLength, refuseRepeat } from "../contract";
import { allCorrect, gridRow, markGuess, marksOf, type Mark } from "../tiles/marks";

/** A board that was solved on an earlier turn has null. */
type TurnsView = { game: "quartet"; turns: { guess: string; boards: (Mark[] | null)[] }[] };

const WORDS = 4;
const LENGTH = 5;
/** A reply has one digit in this base for each word, which is what Tiles would reply. */
const BASE = allCorrect(LENGTH) + 1;

const digitsOf = (reply: number): number[] =>
  Array.from({ length: WORDS }, (_, word) => Math.floor(reply / BASE ** word) % BASE);

/** The turn on which each word was found, or -1. */
const foundOn = ({ turns }: Board): number[] =>
  Array.from({ length: WORDS }, (_, word) =>
    turns.findIndex(({ reply }) => digitsOf(reply)[word] === allCorrect(LENGTH)),
  );

function show(board: Board): TurnsView {
  const found = foundOn(board);
  const turns = board.turns.map(({ guess, reply }, turn) => ({
    guess,
    boards: digitsOf(reply).map((digit, word) =>
      found[word]! >= 0 && found[word]! < turn ? null : marksOf(digit, LENGTH),
    ),
  }));
  return { game: "quartet", turns };
}

export const quartet = {
  answerCount: WORDS,
  playableLengths: [LENGTH, LENGTH],
  lengths: [LENGTH, LENGTH],
  limits: [6, 12],
  defaultLimit: 9,
  perfectScore: WORDS,
  usualLengths: () => [LENGTH, LENGTH],
  refuse: (board, guess, alphabet) => refuseLength(board, guess) ?? refuseRepeat(board, guess, alphabet),
  reply: (guess, answers) =>
    answers.reduce((reply, answer, word) => reply + markGuess(guess, answer) * BASE ** word, 0),
  isWon: (board) => !foundOn(board).includes(-1),
  spent: ({ turns }) => turns.length,
  show,
  grid: (board) =>
    show(board).turns.map(({ boards }) =>
      boards.map((marks) => (marks ? gridRow(marks) : ".".repeat(LENGTH))).join(" "),
    ),
  dictionary: true,
} satisfies Rules<TurnsView>;
