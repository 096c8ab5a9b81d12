import type { GameName, LanguageCode } from "../../../worker/api";
import { LANGUAGE_CODES } from "../../../worker/words/languages";
import { definitionOf, GAME_NAMES } from "../../games";
import { titleOf } from "../../games/modes";
import { formatMonth } from "../../text/dates";
import { formatDay, languageName, LOCALE } from "../../text/locale";
import { t } from "../../text/t";

export const LEADERBOARD_NAMES = {
  daily: t("Daily", { context: "leaderboard" }),
  ladder: t("Ladder"),
  open: t("Free play"),
};

export const NO_NAME = t("A player without a name");

export const formatMoment = (time: number): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const formatDate = (day: string): string => formatDay(day, { dateStyle: "long" });

export const variantName = ({ game, language }: { game: GameName; language: LanguageCode }): string =>
  `${definitionOf(game).title} · ${languageName(language)}`;

/** A name inside a sentence, where a right-to-left one must not reorder its neighbours. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** A board as the Worker labels it, such as `daily:tiles:evil`. A ladder's `day` is its month. */
export type Place = { board: string; day: string };

export const isLadder = ({ board }: Place): boolean => board.startsWith("ladder:");

export function placeName(place: Place): string {
  const [kind, ...labels] = place.board.split(":");
  const game = GAME_NAMES.find((name) => labels.includes(name));
  const board = Object.entries(LEADERBOARD_NAMES).find(([name]) => name === kind)?.[1];
  if (!game || !board) return t("Challenge board");
  return [
    titleOf({ game, evil: labels.includes("evil") }),
    board,
    languageName(LANGUAGE_CODES.find((code) => labels.includes(code)) ?? "en"),
    isLadder(place) ? formatMonth(place.day) : formatDate(place.day),
  ].join(" · ");
}
