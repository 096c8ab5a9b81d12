import { capitals } from "../../common/alphabet";
import { msg } from "../../common/message";
import type { Board } from "../search/position";
import type { Refusal } from "./contract";

export function refuseRepeat({ turns }: Board, guess: string): Refusal | undefined {
  if (!turns.some((turn) => turn.guess === guess)) return undefined;
  return { code: "already_guessed", message: msg("You have already tried {guess}.", { guess: capitals(guess) }) };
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
