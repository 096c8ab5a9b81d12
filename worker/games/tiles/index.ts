import type { Board, Position, Refusal, Rules } from "../contract";
import { SHORTEST_WORD } from "../../search/pool";
import { adviseTiles, weighTiles } from "./advice";
import { breaks, cluesOf, describe } from "./clues";
import { dodgeTiles } from "./dodge";
import { allCorrect, LONGEST_GUESS, markAll, markGuess, marksOf, type Mark } from "./marks";

export type TilesShown = { game: "tiles"; turns: { guess: string; marks: Mark[] }[] };

const GRID = { correct: "G", present: "Y", absent: "-" };

function refuse({ length, strict, turns }: Board, guess: string): Refusal | undefined {
  if (/[^a-z]/.test(guess)) return { code: "not_letters", message: "Use only the letters A to Z." };
  if (guess.length !== length) {
    const problem = guess.length < length ? "Not enough" : "Too many";
    return { code: "wrong_length", message: `${problem} letters: the word has ${length}.` };
  }
  if (turns.some((turn) => turn.guess === guess)) {
    return { code: "already_guessed", message: `You have already tried ${guess.toUpperCase()}.` };
  }
  const broken = cluesOf(turns, strict).find((clue) => breaks(guess, clue));
  const mode = strict === "hard" ? "Hard" : "Ultra";
  return broken && { code: "strict_mode", message: `${mode} mode: ${describe(broken).rule}.` };
}

function blunder({ turns }: Position, guess: string): string | undefined {
  const broken = cluesOf(turns, "ultra").find((clue) => breaks(guess, clue));
  return broken && `This guess could not have been the answer: you knew ${describe(broken).knew}.`;
}

export const tiles: Rules<TilesShown> = {
  playableLengths: [SHORTEST_WORD, LONGEST_GUESS],
  lengths: [SHORTEST_WORD, LONGEST_GUESS],
  limits: [4, 12],
  defaultLimit: 6,
  usualLengths: () => [5, 5],
  guessesWords: true,
  refuse,
  reply: markGuess,
  replyToAll: markAll,
  winningReply: allCorrect,
  spends: () => true,
  show: ({ turns, length }) => ({
    game: "tiles",
    turns: turns.map(({ guess, reply }) => ({ guess, marks: marksOf(reply, length) })),
  }),
  grid: ({ turns, length }) =>
    turns.map(({ reply }) =>
      marksOf(reply, length)
        .map((mark) => GRID[mark])
        .join(""),
    ),
  dodge: dodgeTiles,
  spentWeight: 1,
  weigh: weighTiles,
  advise: adviseTiles,
  blunder,
};
