import { capitals, type Alphabet } from "../../../common/alphabet";
import { msg, type Message } from "../../../common/message";
import { countBits, spotsOf } from "../../search/pool";
import type { Strict, Turn } from "../../search/position";
import { marksOf } from "./marks";

/** One thing that the marks have shown about the answer. `at` and `notAt` count positions from 0. */
export type Clue = { kind: "at" | "notAt" | "atLeast" | "atMost"; letter: string; value: number };

/** The order in which broken clues are reported, plainest first. */
const KINDS: Record<Strict, Clue["kind"][]> = {
  off: [],
  hard: ["at", "atLeast"],
  ultra: ["at", "atMost", "atLeast", "notAt"],
};

function cluesOfTurn({ guess, reply }: Turn): Clue[] {
  const marks = marksOf(reply, guess.length);
  return [...guess].flatMap((letter, position): Clue[] => {
    const coloured = marks.filter((mark, other) => guess[other] === letter && mark !== "absent").length;
    return [
      { kind: marks[position] === "correct" ? "at" : "notAt", letter, value: position },
      { kind: marks[position] === "absent" ? "atMost" : "atLeast", letter, value: coloured },
    ];
  });
}

/** The clues that a strict mode enforces. A word that keeps all of ultra's could be the answer. */
export function cluesOf(turns: Turn[], strict: Strict): Clue[] {
  const clues = turns.flatMap(cluesOfTurn);
  return KINDS[strict].flatMap((kind) => clues.filter((clue) => clue.kind === kind));
}

export function breaks(word: string, { kind, letter, value }: Clue): boolean {
  if (kind === "at") return word[value] !== letter;
  if (kind === "notAt") return word[value] === letter;
  const copies = countBits(spotsOf(letter, word));
  return kind === "atLeast" ? copies < value : copies > value;
}

const placeOf = (position: number): Message =>
  msg(
    "the {place, select, 1 {first} 2 {second} 3 {third} 4 {fourth} 5 {fifth} 6 {sixth} 7 {seventh} other {eighth}} letter",
    { place: position + 1 },
  );

/** A clue as a rule for the next guess. */
export function asRule(clue: Clue, alphabet: Alphabet): Message {
  const [letter, count] = [capitals(clue.letter, alphabet), clue.value];
  if (clue.kind === "at") return msg("{place} must be {letter}", { place: placeOf(clue.value), letter });
  if (clue.kind === "notAt") return msg("{place} cannot be {letter}", { place: placeOf(clue.value), letter });
  if (clue.kind === "atLeast")
    return msg("the word needs {count, plural, one {one {letter}} =2 {two {letter}s} other {# {letter}s}}", {
      count,
      letter,
    });
  return msg(
    "the word has {count, plural, =0 {no {letter}} one {only one {letter}} =2 {only two {letter}s} other {only # {letter}s}}",
    { count, letter },
  );
}

/** A clue as something that the player knew. */
export function asKnown(clue: Clue, alphabet: Alphabet): Message {
  const [letter, count] = [capitals(clue.letter, alphabet), clue.value];
  if (clue.kind === "at") return msg("{place} was {letter}", { place: placeOf(clue.value), letter });
  if (clue.kind === "notAt") return msg("{place} was not {letter}", { place: placeOf(clue.value), letter });
  if (clue.kind === "atLeast")
    return msg(
      "there {count, plural, one {was at least one {letter}} =2 {were at least two {letter}s} other {were at least # {letter}s}}",
      { count, letter },
    );
  return msg(
    "there {count, plural, =0 {was no {letter}} one {was only one {letter}} =2 {were only two {letter}s} other {were only # {letter}s}}",
    { count, letter },
  );
}
