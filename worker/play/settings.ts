import { Failure } from "../platform/failure";
import { RULES } from "../games";
import type { Difficulty, Strict } from "../games/contract";
import type { Edition } from "../words/lexicon";
import { FIRST_DAY, phaseOf } from "../platform/days";
import { dealtLengths, settableLengths } from "./lengths";
import type { Mode } from "./record";

export type StartRequest = Mode & {
  strict: Strict;
  ranked: boolean;
  day?: string;
  today?: string;
  challenge?: string;
  length?: number;
  difficulty?: Difficulty;
  limit?: number;
};

function refuse(message: string): never {
  throw new Failure("bad_request", message);
}

export function requireBegun(day: string, now: number): void {
  if (phaseOf(day, now) === "future") {
    throw new Failure(
      "future_day",
      `It is not yet ${day} anywhere. If that is today's date for you, check your device's clock.`,
    );
  }
}

/** Whether the request leaves length, difficulty and limit as they are, though it may spell them out. */
function hasDefaults({ game, evil, length, difficulty, limit }: StartRequest): boolean {
  const { usualLengths, defaultLimit } = RULES[game];
  const asked = length === undefined ? usualLengths(evil, difficulty) : [length, length];
  return asked.join() === usualLengths(evil).join() && (limit ?? defaultLimit) === defaultLimit;
}

/** Refuses settings that contradict each other or the calendar. */
export function checkSettings(request: StartRequest, now: number): void {
  const { game, evil, day, today, challenge, ranked, length, difficulty, limit, strict } = request;
  const { guessesWords, limits } = RULES[game];
  if (strict !== "off" && !guessesWords) refuse("Strict modes are for Tiles only.");
  if (difficulty && guessesWords) refuse("Difficulty is for Hangman only. Set a length instead.");
  if (difficulty && length !== undefined) refuse("Set a length or a difficulty, not both.");
  if (limit !== undefined && (limit < limits[0] || limit > limits[1]))
    refuse(`The limit must be from ${limits[0]} to ${limits[1]}.`);
  if (challenge !== undefined && (day || evil))
    refuse("A challenge has its own word, so it cannot be a daily or evil.");
  if ((day || challenge !== undefined || ranked) && !hasDefaults(request)) {
    refuse("Dailies, challenges and ranked games keep the default length, difficulty and limit.");
  }
  if (day && day < FIRST_DAY) refuse(`The first puzzle is ${FIRST_DAY}.`);
  if (day) requireBegun(day, now);
  else if (today && ranked) {
    requireBegun(today, now);
    if (phaseOf(today, now) === "past") refuse(`It is no longer ${today} anywhere. Check your device's clock.`);
  }
}

/** The lengths from which this request's word may come. */
export function allowedLengths(edition: Edition, request: StartRequest): number[] {
  const { game, day, ranked, length, difficulty } = request;
  if (length !== undefined && !day && !ranked) {
    const settable = settableLengths(edition, game);
    return settable.includes(length)
      ? [length]
      : refuse(`The length must be one of: ${settable.join(", ") || "none"}.`);
  }
  const lengths = dealtLengths(edition, request, day || ranked ? undefined : difficulty);
  return lengths.length > 0
    ? lengths
    : refuse(`This site's word list has no words for ${difficulty ? "that difficulty" : "this game"}.`);
}
