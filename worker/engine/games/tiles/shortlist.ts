import { letterAt, letterSetOf, type Alphabet } from "../../../common/alphabet";
import { TIER, type Dictionary } from "../../search/pool";
import type { Position } from "../../search/position";
import type { Clue } from "./clues";
import { slot } from "./marks";

const GRADES = 1024;
const GRADES_PER_NAT = 100;
/** Low enough that no word with such a letter keeps a grade above zero. */
const FORBIDDEN = -1e6;

type Buckets = { heads: Uint32Array; next: Uint32Array };

/** How unlikely two words are to get the same mark. Such grades add up across independent letters. */
const evenness = (green: number, yellow: number): number =>
  Math.round(-GRADES_PER_NAT * Math.log(green ** 2 + yellow ** 2 + (1 - green - yellow) ** 2));

function gradeLetters({ pool, field, length }: Position): Int32Array {
  const placed = new Uint32Array(slot(length, 0, 0));
  const copies = new Uint32Array(slot(1, 0, 0));
  for (let index = 0; index < field.length; index++) {
    for (let position = 0, seen = 0; position < length; position++) {
      const letter = pool.letters[field[index]! * length + position]!;
      placed[slot(position, letter, 0)]!++;
      copies[slot(0, letter, (seen >> letter) & 1)]!++;
      seen |= 1 << letter;
    }
  }
  const grades = new Int32Array(placed.length);
  for (let position = 0; position < length; position++) {
    for (let letter = 0; letter < pool.alphabet.letters.length; letter++) {
      const green = placed[slot(position, letter, 0)]! / field.length;
      for (let repeat = 0; repeat < 2; repeat++) {
        const yellow = Math.max(0, copies[slot(0, letter, repeat)]! / field.length - green);
        grades[slot(position, letter, repeat)] = evenness(green, yellow);
      }
    }
  }
  return grades;
}

function forbid(alphabet: Alphabet, grades: Int32Array, clues: Clue[]): void {
  const ban = (position: number, from: number, to: number): unknown =>
    grades.fill(FORBIDDEN, slot(position, from, 0), slot(position, to, 0));
  for (const { kind, letter, value } of clues) {
    const code = letterAt(alphabet, letter, 0);
    if (kind === "notAt") ban(value, code, code + 1);
    if (kind === "at") {
      ban(value, 0, code);
      ban(value, code + 1, alphabet.letters.length);
    }
    if (kind === "atMost" && value === 0) {
      for (let position = 0; slot(position, 0, 0) < grades.length; position++) ban(position, code, code + 1);
    }
  }
}

/** A bucket sort by grade in linked lists, whose links count from 1 so that 0 can end one. */
function sortByGrade(dictionary: Dictionary, grades: Int32Array, needed: number, rarest: number): Buckets {
  const { letters, tiers, length, size } = dictionary;
  const heads = new Uint32Array(GRADES);
  const next = new Uint32Array(size);
  for (let word = 0; word < size; word++) {
    if (tiers[word]! > rarest) continue;
    let grade = 0;
    let seen = 0;
    for (let position = 0; position < length; position++) {
      const letter = letters[word * length + position]!;
      grade += grades[slot(position, letter, (seen >> letter) & 1)]!;
      seen |= 1 << letter;
    }
    if (grade <= 0 || (seen & needed) !== needed) continue;
    grade = Math.min(grade, GRADES - 1);
    next[word] = heads[grade]!;
    heads[grade] = word + 1;
  }
  return { heads, next };
}

/** Dictionary indexes of words up to a tier, those whose letters split the field most evenly first. Most that break `clues` are left out. */
export function* shortlist(position: Position, clues: Clue[], rarest: number = TIER.familiar): Generator<number> {
  const grades = gradeLetters(position);
  const { alphabet } = position.pool;
  forbid(alphabet, grades, clues);
  const needed = letterSetOf(alphabet, clues.map((clue) => (clue.kind === "atLeast" ? clue.letter : "")).join(""));
  const { heads, next } = sortByGrade(position.dictionary, grades, needed, rarest);
  for (let grade = GRADES - 1; grade > 0; grade--) {
    for (let link = heads[grade]!; link !== 0; link = next[link - 1]!) yield link - 1;
  }
}
