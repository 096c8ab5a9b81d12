import type { Game, LanguageCode } from "../../worker/api";
import { monthOf } from "../../worker/common/days";
import { knownLanguage } from "../../worker/words/languages";
import { WORDS_LANGUAGE } from "../app/language";
import { saveOfGame } from "../app/saves";
import { slugOf } from "../games/modes";

/** An address on this device, which names its language only if that is not the player's own. */
export function inLanguage(path: string, language: LanguageCode): string {
  const { pathname, searchParams } = new URL(path, location.href);
  if (language === WORDS_LANGUAGE) searchParams.delete("language");
  else searchParams.set("language", language);
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}

/** The game's own screen, if this browser has played it. */
export function pathOf(game: Game): string | undefined {
  const path = saveOfGame(game.id)?.path;
  return path && game.day ? inLanguage(path, knownLanguage(game.language)) : path;
}

export const isFree = ({ day, challenge }: Game): boolean => !day && !challenge;

/** A new free game. A free one's address carries its settings over, and its language if that was asked for. */
export const againPath = (game: Game): string =>
  isFree(game)
    ? `/new/${slugOf(game)}${new URL(pathOf(game) ?? "/", location.href).search}`
    : inLanguage(`/new/${slugOf(game)}`, knownLanguage(game.language));

export const ladderPath = ({ game, date, language }: Game): string =>
  inLanguage(`/leaderboard?mode=${game}&board=ladder&month=${monthOf(date)}`, knownLanguage(language));

export function leaderboardPath(game: Game): string {
  const which = game.challenge
    ? `challenge=${game.challenge}`
    : game.day
      ? `day=${game.day}`
      : `board=open&day=${game.date}`;
  return inLanguage(`/leaderboard?mode=${slugOf(game)}&${which}`, knownLanguage(game.language));
}

export const challengePath = (slug: string, challenge: string): string => `/challenge/${slug}/${challenge}`;
