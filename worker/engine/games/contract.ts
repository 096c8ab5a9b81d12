import { capitals, type Alphabet } from "../../common/alphabet";
import { msg, type Message } from "../../common/message";
import type { Adversary } from "../search/adversary";
import { turnsSpent, type Board, type Search, type Turn } from "../search/position";
import type { Reviewer } from "../search/review";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Range = readonly [least: number, most: number];

export type Refusal = { code: "wrong_length" | "already_guessed" | "strict_mode"; message: Message };

/** How a game reads text in any script, with no alphabet or lexicon. `written` is the word as its chooser wrote it. */
export type FreeText = {
  lengthOf(written: string): number;
  /** The turn that some typed text would make, unless its guess is refused. `locale` is the word's, if that is known. */
  judge(typed: string, written: string, locale?: string): Turn;
};

/** One game, as a table of pure functions. */
export type Rules<TurnsView = unknown> = {
  /** How many different words it hides. A game with several has a single length. */
  answerCount: number;
  /** Every length that the game can be played at. */
  playableLengths: Range;
  /** The lengths and limits that free play may set. */
  lengths: Range;
  limits: Range;
  defaultLimit: number;
  /** The score of someone who knew the answer. */
  perfectScore: number;
  /** The lengths from which a word is dealt when the player sets none. */
  usualLengths(evil: boolean, difficulty?: Difficulty): Range;

  /** Why a guess, once it has been read, cannot be played. */
  refuse(board: Board, guess: string, alphabet: Alphabet): Refusal | undefined;
  reply(guess: string, answers: string[]): number;
  isWon(board: Board): boolean;
  /** How much of the limit has been used, which is also the score. */
  spent(board: Board): number;

  /** The turns as the API shows them, with the game's name as `game`. */
  show(board: Board): TurnsView;
  /** The turns without their letters: rows of G (correct), Y (present) and - (absent). */
  grid(board: Board): string[];

  // What a game may have.
  /** A guess must be in the dictionary. */
  dictionary?: true;
  /** `refuse` enforces the board's strict mode. */
  strict?: true;
  /** A person may choose its word, in a challenge or a set. */
  challenges?: true;
  /** It plays a chosen word of any length, and shows a board's `gaps`. */
  phrases?: true;
  /** It has no words of its own, so no dailies, free play, challenges or boards: it plays a set, alone or in a room. */
  setsOnly?: true;
  /** Otherwise words and guesses are made of the letters of a language's alphabet. */
  freeText?: FreeText;
  /** The clue to a chosen word that has no hint. `random` is secret, and the same throughout an attempt. */
  jumble?(written: string, random: () => number, isRude: (text: string) => boolean, locale?: string): string;
  /** The difficulties to offer, which `usualLengths` takes. */
  difficulties?(evil: boolean): readonly Difficulty[];
  adversary?: Adversary;
  review?: Reviewer;
};

/** The turn of a game that hides one word follows from its search. */
export const oneWord = (search: Search): Pick<Rules, "answerCount" | "reply" | "isWon" | "spent"> => ({
  answerCount: 1,
  reply: (guess, [answer]) => search.replyTo(guess, answer!),
  isWon: ({ length, turns }) => turns.at(-1)?.reply === search.winningReply(length, turns.slice(0, -1)),
  spent: (board) => turnsSpent(search, board),
});

export type Status = "playing" | "won" | "lost";

export const left = (rules: Rules, board: Board): number => board.limit - rules.spent(board);

export function statusOf(rules: Rules, board: Board): Status {
  if (rules.isWon(board)) return "won";
  return left(rules, board) > 0 ? "playing" : "lost";
}

export function refuseRepeat({ turns }: Board, guess: string, alphabet: Alphabet): Refusal | undefined {
  if (!turns.some((turn) => turn.guess === guess)) return undefined;
  return {
    code: "already_guessed",
    message: msg("You have already tried {guess}.", { guess: capitals(guess, alphabet) }),
  };
}

/** For a game whose guesses are as long as its word. */
export function refuseLength({ length }: Board, guess: string): Refusal | undefined {
  if (guess.length === length) return undefined;
  const message =
    guess.length < length
      ? msg("Not enough letters: the word has {length}.", { length })
      : msg("Too many letters: the word has {length}.", { length });
  return { code: "wrong_length", message };
}
