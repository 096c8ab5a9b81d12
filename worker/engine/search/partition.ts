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
  const distinct: number[] = [];
  for (let index = 0; index < field.length; index++)
    if (tally[replies[index]!]!++ === 0) distinct.push(replies[index]!);

  // A counting sort: each tally becomes the place for its family's next word.
  const sorted = new Uint32Array(field.length);
  let end = 0;
  const families = distinct.map((reply) => {
    const size = tally[reply]!;
    tally[reply] = end;
    end += size;
    return { reply, size, words: sorted.subarray(end - size, end) };
  });
  for (let index = 0; index < field.length; index++) sorted[tally[replies[index]!]!++] = field[index]!;
  for (const reply of distinct) tally[reply] = 0;
  return families.toSorted((a, b) => b.size - a.size || a.reply - b.reply);
}

/** The reply of the family that `familiesOf` would put first, for part of a field and replies that are listed by word. */
export function commonestReply(replies: Uint16Array, field: Field, start: number, end: number): number {
  let best = 0;
  let most = 0;
  for (let index = start; index < end; index++) tally[replies[field[index]!]!]!++;
  for (let index = start; index < end; index++) {
    const reply = replies[field[index]!]!;
    const size = tally[reply]!;
    tally[reply] = 0;
    if (size < most || (size === most && reply > best)) continue;
    best = reply;
    most = size;
  }
  return best;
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
