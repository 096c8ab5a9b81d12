import { letterAt } from "../../../common/alphabet";
import { countBits, LONGEST_GUESS, spotsOf, type Field, type Pool } from "../../search/pool";

/** A reply is a base-3 number whose lowest digit is the first letter's index in this list. */
const MARKS = ["absent", "present", "correct"] as const;
export type Mark = (typeof MARKS)[number];

const ALL_CORRECT = Array.from({ length: LONGEST_GUESS + 1 }, (_, length) => 3 ** length - 1);

export const allCorrect = (length: number): number => ALL_CORRECT[length]!;

export const marksOf = (reply: number, length: number): Mark[] =>
  Array.from({ length }, (_, position) => MARKS[Math.floor(reply / 3 ** position) % 3]!);

const GRID = { correct: "G", present: "Y", absent: "-" };

export const gridRow = (marks: Mark[]): string => marks.map((mark) => GRID[mark]).join("");

/** In a table by position and letter, each has two slots: for its first use in a guess (0) and for a repeat (1). */
export const slot = (position: number, letter: number, repeat: number): number =>
  (position << 6) + (letter << 1) + repeat;

/** One letter's share of a reply, from where the guess and the answer have that letter. */
function shareOf(guessed: number, actual: number): number {
  let unmatched = countBits(actual & ~guessed);
  let share = 0;
  for (let bit = 1, digit = 1; bit <= guessed; bit *= 2, digit *= 3) {
    if (guessed & actual & bit) share += 2 * digit;
    else if (guessed & bit && unmatched-- > 0) share += digit;
  }
  return share;
}

export function markGuess(guess: string, answer: string): number {
  let reply = 0;
  for (const letter of new Set(guess)) reply += shareOf(spotsOf(letter, guess), spotsOf(letter, answer));
  return reply;
}

const shareTables: (Uint16Array | undefined)[] = Array.from({ length: 1 << LONGEST_GUESS });

const sharesFor = (guessed: number): Uint16Array =>
  (shareTables[guessed] ??= new Uint16Array(1 << LONGEST_GUESS).map((_, actual) => shareOf(guessed, actual)));

/** Letters do not affect each other's marks, so a reply is one table look-up per distinct letter. */
export function markAll(pool: Pool, field: Field, guess: string, replies: Uint16Array): void {
  const size = field.length;
  let done = 0;
  for (let position = 0; position < guess.length; position++) {
    if (done & (1 << position)) continue;
    const guessed = spotsOf(guess[position]!, guess);
    const shares = sharesFor(guessed);
    const spots = pool.spots[letterAt(pool.alphabet, guess, position)]!;
    if (done === 0) for (let index = 0; index < size; index++) replies[index] = shares[spots[field[index]!]!]!;
    else for (let index = 0; index < size; index++) replies[index]! += shares[spots[field[index]!]!]!;
    done |= guessed;
  }
}
