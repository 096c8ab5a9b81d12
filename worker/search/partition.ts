import type { Field, Pool } from "./pool";
import type { Family, Search, Turn } from "./position";

type Scorer = Search["replyToAll"];

// Reused so that a search allocates nothing per guess. Every function leaves `tally` zeroed.
const tally = new Uint32Array(1 << 16);
let scratch = new Uint16Array(0);

function repliesTo(score: Scorer, pool: Pool, field: Field, guess: string): Uint16Array {
  if (scratch.length < field.length) scratch = new Uint16Array(pool.size);
  score(pool, field, guess, scratch);
  return scratch;
}

/** The families into which a guess divides a field, largest first. */
export function familiesOf(score: Scorer, pool: Pool, field: Field, guess: string): Family[] {
  const replies = repliesTo(score, pool, field, guess);
  const families: Family[] = [];
  for (let index = 0; index < field.length; index++) {
    const reply = replies[index]!;
    if (tally[reply]!++ === 0) families.push({ reply, size: 0 });
  }
  for (const family of families) {
    family.size = tally[family.reply]!;
    tally[family.reply] = 0;
  }
  return families.toSorted((a, b) => b.size - a.size || a.reply - b.reply);
}

/** The sum of the families' squared sizes, the largest size, and the size of one chosen family. */
export type Spread = { squares: number; worst: number; chosen: number };

export function spreadOf(score: Scorer, pool: Pool, field: Field, guess: string, chosenReply: number): Spread {
  const replies = repliesTo(score, pool, field, guess);
  let squares = 0;
  let worst = 0;
  for (let index = 0; index < field.length; index++) {
    const size = ++tally[replies[index]!]!;
    squares += 2 * size - 1;
    if (size > worst) worst = size;
  }
  const chosen = tally[chosenReply]!;
  for (let index = 0; index < field.length; index++) tally[replies[index]!] = 0;
  return { squares, worst, chosen };
}

/** The words of a field that fit a turn. */
export function narrow(score: Scorer, pool: Pool, field: Field, { guess, reply }: Turn): Field {
  const replies = repliesTo(score, pool, field, guess);
  let size = 0;
  for (let index = 0; index < field.length; index++) if (replies[index] === reply) size++;
  const kept = new Uint32Array(size);
  for (let index = 0, at = 0; at < size; index++) if (replies[index] === reply) kept[at++] = field[index]!;
  return kept;
}

/** The field at the start and after each turn. */
export function replay(score: Scorer, pool: Pool, start: Field, turns: Turn[]): Field[] {
  const fields = [start];
  for (const turn of turns) fields.push(narrow(score, pool, fields.at(-1)!, turn));
  return fields;
}
