import { capitals, type Alphabet } from "../../../common/alphabet";
import { msg, type Message } from "../../../common/message";
import { LONGEST_GUESS, SHORTEST_WORD } from "../../search/pool";
import type { Board, Position, Search } from "../../search/position";
import type { Outlook } from "../../search/review";
import { oneWord, type Refusal, type Rules, refuseLength, refuseRepeat } from "../contract";
import { adviseTiles, effortOfTiles, weighTiles, findOpeners } from "./advice";
import { asKnown, asRule, breaks, cluesOf } from "./clues";
import { dodgeTiles } from "./dodge";
import { allCorrect, gridRow, markAll, markGuess, marksOf, type Mark } from "./marks";

type TurnsView = { game: "tiles"; turns: { guess: string; marks: Mark[] }[] };

function refuseLax({ strict, turns }: Board, guess: string, alphabet: Alphabet): Refusal | undefined {
  const broken = cluesOf(turns, strict).find((clue) => breaks(guess, clue));
  if (!broken) return undefined;
  const message = msg("{strict, select, hard {Hard} other {Ultra}} mode: {rule}.", {
    strict,
    rule: asRule(broken, alphabet),
  });
  return { code: "strict_mode", message };
}

function blunder({ turns, pool }: Position, guess: string, best: Outlook): Message | undefined {
  // It is no fault where the best guess gives up the chance of winning too.
  if (!best.couldWin) return undefined;
  const broken = cluesOf(turns, "ultra").find((clue) => breaks(guess, clue));
  return (
    broken &&
    msg("This guess could not have been the answer: you knew {fact}.", { fact: asKnown(broken, pool.alphabet) })
  );
}

function note({ turns, pool }: Position, { guess, couldWin }: Outlook): Message | undefined {
  if (couldWin || turns.length === 0 || cluesOf(turns, "ultra").some((clue) => breaks(guess, clue))) return undefined;
  return msg("{guess} fitted the clues, but it is not on the list of possible answers, and only those count.", {
    guess: capitals(guess, pool.alphabet),
  });
}

const search: Search = { replyTo: markGuess, replyToAll: markAll, winningReply: allCorrect, spends: () => true };

export const tiles = {
  ...oneWord(search),
  playableLengths: [SHORTEST_WORD, LONGEST_GUESS],
  lengths: [SHORTEST_WORD, LONGEST_GUESS],
  limits: [4, 12],
  defaultLimit: 6,
  perfectScore: 1,
  usualLengths: () => [5, 5],
  refuse: (board, guess, alphabet) =>
    refuseLength(board, guess) ?? refuseRepeat(board, guess, alphabet) ?? refuseLax(board, guess, alphabet),
  show: ({ turns, length }): TurnsView => ({
    game: "tiles",
    turns: turns.map(({ guess, reply }) => ({ guess, marks: marksOf(reply, length) })),
  }),
  grid: ({ turns, length }) => turns.map(({ reply }) => gridRow(marksOf(reply, length))),
  dictionary: true,
  strict: true,
  challenges: true,
  adversary: { ...search, dodge: dodgeTiles },
  review: {
    ...search,
    spentWeight: 1,
    weigh: weighTiles,
    advise: adviseTiles,
    effort: effortOfTiles,
    openers: findOpeners,
    blunder,
    note,
  },
} satisfies Rules<TurnsView>;
