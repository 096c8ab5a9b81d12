import type { Dictionary, Field, Pool } from "../search/pool";

export const GAME_NAMES = ["tiles", "hangman"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const STRICT_MODES = ["off", "hard", "ultra"] as const;
export type Strict = (typeof STRICT_MODES)[number];

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Range = readonly [least: number, most: number];

/** A guess and what it was told. Each game packs its replies into 16 bits. */
export type Turn = { guess: string; reply: number };

/** What the player can see. */
export type Board = { length: number; limit: number; strict: Strict; turns: Turn[] };

/** A board with the words that still fit it. */
export type Position = Board & { pool: Pool; field: Field; dictionary: Dictionary };

/** The words of a field to which a guess would get the same reply. */
export type Family = { reply: number; size: number };

export type Refusal = {
  code: "wrong_length" | "not_letters" | "already_guessed" | "strict_mode";
  message: string;
};

/** How a guess would divide a field. */
export type Outlook = {
  guess: string;
  /** The mean number of words that it would leave. */
  expected: number;
  /** The most that it could leave. */
  worst: number;
  /** The chance that it uses up a try or a miss. */
  risk: number;
  couldWin: boolean;
  /** What the review minimises; each game defines its own. */
  cost: number;
};

/** One game, as a table of pure functions. */
export type Rules<Shown = unknown> = {
  /** Every length that the game can be played at. */
  playableLengths: Range;
  /** The lengths and limits that free play may set. */
  lengths: Range;
  limits: Range;
  defaultLimit: number;
  /** The lengths from which a word is dealt when the player sets none. */
  usualLengths(evil: boolean, difficulty?: Difficulty): Range;
  /** Whether a guess must be in the dictionary, and so whether strict modes apply. */
  guessesWords: boolean;

  refuse(board: Board, guess: string): Refusal | undefined;
  reply(guess: string, answer: string): number;
  /** `reply` for each word of a field, written to `replies`. */
  replyToAll(pool: Pool, field: Field, guess: string, replies: Uint16Array): void;
  /** The reply that would win on the next turn. */
  winningReply(length: number, turns: Turn[]): number;
  /** Whether a turn with this reply counts against the limit. */
  spends(reply: number): boolean;

  /** The turns as the API shows them. */
  show(board: Board): Shown;
  /** The turns without their letters: rows of G (correct), Y (present) and - (absent). */
  grid(board: Board): string[];

  /** The adversary's choice among families, which come largest first and concede nothing. */
  dodge(position: Position, guess: string, families: Family[], random: () => number): Family;

  /** How many times over the review counts a word left by a turn that spends. */
  spentWeight: number;
  weigh(position: Position, guess: string, evil: boolean): Outlook;
  /** The best guess, no worse than the one `played`. `openers` is a ready shortlist for the first turn. */
  advise(position: Position, evil: boolean, openers: string[], played?: string): Outlook;
  /** A sentence for a guess that ignored something the player knew. */
  blunder(position: Position, guess: string): string | undefined;
};
