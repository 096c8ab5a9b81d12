import type { Alphabet } from "../../../common/alphabet";
import { graphemesOf } from "../../../common/graphemes";
import { LONGEST_PHRASE } from "../../../common/limits";
import { msg } from "../../../common/message";
import type { Board, Turn } from "../../search/position";
import { refuseRepeat, type Refusal, type Rules } from "../contract";
import type { Mark } from "../tiles/marks";
import { align, closest, GAP } from "./align";
import { jumble } from "./jumble";
import { isCapitalsOf, isGreekCapitals, lowerCase, lowerCases, keyOf, tidy, withoutAccents } from "./text";

/** `gaps` are the places among the guess's graphemes before which something is missing. */
type TurnsView = { game: "spell"; turns: { guess: string; marks: Mark[]; gaps: number[] }[] };

const TRIES = 3;
const [WRONG, RIGHT] = [0, 1];
/** In code points, so that three guesses fit in a state whatever they are made of. */
export const LONGEST_TRY = 2 * LONGEST_PHRASE;

const MARKS: Record<string, Mark> = { G: "correct", Y: "present", "-": "absent" };

const isTooLong = (guess: string): boolean => [...guess].length > LONGEST_TRY;

function judge(typed: string, written: string, locale?: string): Turn {
  const read = isGreekCapitals(written) ? withoutAccents : (text: string): string => text;
  const [text, word] = [read(tidy(typed)), read(tidy(written))];
  const pairs = lowerCases(text, locale).flatMap((guess) =>
    lowerCases(word, locale).map((reading) => ({ guess, reading })),
  );
  const same = pairs.find(({ guess, reading }) => keyOf(guess) === keyOf(reading));
  if (same || isCapitalsOf(text, word) || isCapitalsOf(word, text)) {
    const guess = same?.reading ?? lowerCase(word, locale);
    return { guess, reply: RIGHT, marks: "G".repeat(graphemesOf(guess).length) };
  }
  if (isTooLong(lowerCase(text))) return { guess: lowerCase(text), reply: WRONG };
  const { guess, marks } = closest(pairs.map(({ guess, reading }) => ({ guess, ...align(guess, reading) })));
  return { guess, reply: WRONG, marks };
}

function refuse(board: Board, guess: string, alphabet: Alphabet): Refusal | undefined {
  if (guess === "") return { code: "wrong_length", message: msg("The guess is empty. Type the word.") };
  if (isTooLong(guess))
    return { code: "wrong_length", message: msg("A guess can have {most} characters at most.", { most: LONGEST_TRY }) };
  const same = board.turns.find((turn) => keyOf(turn.guess) === keyOf(guess));
  return same && refuseRepeat(board, same.guess, alphabet);
}

function showTurn({ guess, marks = "" }: Turn): TurnsView["turns"][number] {
  const runs = marks.split(GAP);
  return {
    guess,
    marks: Array.from(runs.join(""), (mark) => MARKS[mark]!),
    gaps: runs.slice(1).map((_, count) => runs.slice(0, count + 1).join("").length),
  };
}

export const spell = {
  answerCount: 1,
  playableLengths: [1, LONGEST_PHRASE],
  lengths: [1, LONGEST_PHRASE],
  limits: [TRIES, TRIES],
  defaultLimit: TRIES,
  perfectScore: 1,
  usualLengths: () => [1, LONGEST_PHRASE],
  refuse,
  reply: (guess, [answer]) => judge(guess, answer!).reply,
  isWon: ({ turns }) => turns.at(-1)?.reply === RIGHT,
  spent: ({ turns }) => turns.length,
  show: ({ turns }): TurnsView => ({ game: "spell", turns: turns.map(showTurn) }),
  // A square for each try: rivals in a room see it, and a row of marks would tell them where the trap is.
  grid: ({ turns }) => [turns.map(({ reply }) => (reply === RIGHT ? "G" : "-")).join("")],
  phrases: true,
  setsOnly: true,
  freeText: { lengthOf: (written) => graphemesOf(tidy(written)).length, judge },
  jumble,
} satisfies Rules<TurnsView>;
