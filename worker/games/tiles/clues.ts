import type { Strict, Turn } from "../contract";
import { countBits, spotsOf } from "../../search/pool";
import { marksOf } from "./marks";

/** One thing that the marks have shown about the answer. `at` and `notAt` count positions from 0. */
export type Clue = { kind: "at" | "notAt" | "atLeast" | "atMost"; letter: string; value: number };

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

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

/** A clue in words: as a `rule` for the next guess, and as something that the player `knew`. */
export function describe({ kind, letter, value }: Clue): { rule: string; knew: string } {
  const name = letter.toUpperCase();
  const place = `the ${ORDINALS[value]} letter`;
  const copies = `${NUMBERS[value]} ${name}${value > 1 ? "s" : ""}`;
  const were = value > 1 ? "were" : "was";
  if (kind === "at") return { rule: `${place} must be ${name}`, knew: `${place} was ${name}` };
  if (kind === "notAt") return { rule: `${place} cannot be ${name}`, knew: `${place} was not ${name}` };
  if (kind === "atLeast") return { rule: `the word needs ${copies}`, knew: `there ${were} at least ${copies}` };
  const only = value > 0 ? "only " : "";
  return { rule: `the word has ${only}${copies}`, knew: `there ${were} ${only}${copies}` };
}
