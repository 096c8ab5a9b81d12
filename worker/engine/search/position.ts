import type { Dictionary, Field, Pool } from "./pool";

export const STRICT_MODES = ["off", "hard", "ultra"] as const;
export type Strict = (typeof STRICT_MODES)[number];

/** A guess and what it was told, which each game packs into a whole number in its own way, with `marks` for what does not fit. */
export type Turn = { guess: string; reply: number; marks?: string };

/** What the player can see. A phrase has `gaps`: its spaces and punctuation, with "_" for each letter. */
export type Board = { length: number; limit: number; strict: Strict; turns: Turn[]; gaps?: string };

/** A board with the words that still fit it. */
export type Position = Board & { pool: Pool; field: Field; dictionary: Dictionary };

/** The words of a field to which a guess would get the same reply. */
export type Family = { reply: number; size: number; words: Field };

/** The work that a search may still do. A Worker's clock stands still while it computes, so time cannot bound it. */
export type Budget = { left: number };

/** What the searches need of a game that hides one word. Its replies must fit in 16 bits. */
export type Search = {
  replyTo(guess: string, answer: string): number;
  /** `replyTo` for each word of a field, written to `replies`. */
  replyToAll(pool: Pool, field: Field, guess: string, replies: Uint16Array): void;
  /** The reply that would win on the next turn. */
  winningReply(length: number, turns: Turn[]): number;
  /** Whether a turn with this reply counts against the limit. */
  spends(reply: number): boolean;
};

export const turnsSpent = ({ spends }: Search, { turns }: Board): number =>
  turns.filter((turn) => spends(turn.reply)).length;
