import type { GameName, LanguageCode } from "../../../worker/api";
import { definitionOf } from "../../games";
import { formatDay, languageName, LOCALE } from "../../text/locale";
import { t } from "../../text/t";

export const NO_NAME = t("A player without a name");

export const formatMoment = (time: number): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const formatDate = (day: string): string => formatDay(day, { dateStyle: "long" });

export const variantName = ({ game, language }: { game: GameName; language: LanguageCode }): string =>
  `${definitionOf(game).title} · ${languageName(language)}`;
