import { letterAt } from "../../../common/alphabet";
import type { Field, Pool } from "../../search/pool";
import type { Turn } from "../../search/position";

/** A reply has a bit for each position of the letter, so a miss is zero. */
export const MISS = 0;

export function locateAll(pool: Pool, field: Field, guess: string, replies: Uint16Array): void {
  const spots = pool.spots[letterAt(pool.alphabet, guess, 0)]!;
  for (let index = 0; index < field.length; index++) replies[index] = spots[field[index]!]!;
}

export const positionsOf = (reply: number, length: number): number[] =>
  Array.from({ length }, (_, position) => position).filter((position) => reply & (1 << position));

export const hiddenSpots = (length: number, turns: Turn[]): number =>
  turns.reduce((hidden, turn) => hidden & ~turn.reply, 2 ** length - 1);
