import { FIRST_DAY, phaseOf, requireBegun } from "../../common/days";
import { Failure } from "../../common/failure";
import { msg, type Message } from "../../common/message";
import { RULES } from "../../engine/games";
import type { Difficulty } from "../../engine/games/contract";
import type { Variant } from "../../engine/games/variant";
import type { Strict } from "../../engine/search/position";
import type { Edition } from "../../engine/words/lexicon";
import { dealtLengths, settableLengths } from "../../match/lengths";
import { OTHER_LANGUAGE, type LanguageCode, type SetLanguage } from "../../words/languages";
import { requireChosenWords } from "../sets/words";

export type StartRequest = Variant & {
  strict: Strict;
  ranked: boolean;
  day?: string;
  today?: string;
  challenge?: string;
  set?: string;
  index?: number;
  pupil?: string;
  practice?: boolean;
  room?: string;
  /** For a past day: the game as it was left, or a new one even if the daily was played. */
  archive?: "resume" | "again";
  length?: number;
  difficulty?: Difficulty;
  limit?: number;
};

function refuse(message: Message): never {
  throw new Failure("bad_request", message);
}

/** A set or a room settles its own language, so only a request for one may name a language that has no words here. */
export function dealtLanguage(request: {
  language?: SetLanguage;
  set?: string;
  room?: string;
}): LanguageCode | undefined {
  if (request.language !== OTHER_LANGUAGE) return request.language;
  return request.set || request.room ? undefined : refuse(msg("Only a word set can be in another language."));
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
  const rules = RULES[game];
  const [least, most] = rules.limits;
  if (request.room && (day || challenge || request.set || ranked))
    refuse(msg("A room has its own words and settings."));
  if (rules.setsOnly && (challenge || !(request.set || request.room)))
    refuse(msg("This game is played only with a word set."));
  if (evil && !rules.adversary) refuse(msg("This game has no evil mode."));
  if (challenge || request.set) requireChosenWords(game);
  if (request.set && (evil || challenge || !hasDefaults(request))) refuse(msg("A set has its own words and settings."));
  if (request.set && day && (request.index !== undefined || request.practice))
    refuse(msg("A daily has one word a day, so ask for a day alone."));
  if (strict !== "off" && !rules.strict) refuse(msg("This game has no hard mode."));
  if (difficulty && !rules.difficulties) refuse(msg("This game has no difficulties."));
  if (difficulty && length !== undefined) refuse(msg("Set a length or a difficulty, not both."));
  if (limit !== undefined && (limit < least || limit > most))
    refuse(msg("The limit must be from {least} to {most}.", { least, most }));
  if (challenge !== undefined && (day || evil))
    refuse(msg("A challenge has its own word, so it cannot be a daily or evil."));
  if ((day || challenge !== undefined || ranked) && !hasDefaults(request)) {
    refuse(msg("Dailies, challenges and ranked games keep the default length, difficulty and limit."));
  }
  if (day && day < FIRST_DAY) refuse(msg("The first puzzle is {day}.", { day: FIRST_DAY }));
  if (day) requireBegun(day, now);
  else if (today && ranked) {
    requireBegun(today, now);
    if (phaseOf(today, now) === "past")
      refuse(msg("It is no longer {today} anywhere. Check your device's clock.", { today }));
  }
}

/** The lengths from which this request's word may come. */
export function allowedLengths(edition: Edition, request: StartRequest): number[] {
  const { game, day, ranked, length, difficulty } = request;
  if (length !== undefined && !day && !ranked) {
    const settable = settableLengths(edition, game);
    return settable.includes(length)
      ? [length]
      : refuse(msg("The length must be one of: {lengths}.", { lengths: settable.join(", ") || "–" }));
  }
  const lengths = dealtLengths(edition, request, day || ranked ? undefined : difficulty);
  return lengths.length > 0
    ? lengths
    : refuse(
        difficulty
          ? msg("This site's word list has no words for that difficulty.")
          : msg("This site's word list has no words for this game."),
      );
}
