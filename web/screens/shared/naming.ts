// How the desk and a player's notices name a player and a leaderboard.
import { readKey, type KeyColumns } from "../../../worker/common/leaderboard-key";
import { DEFAULT_LANGUAGE } from "../../../worker/words/languages";
import { titleOf } from "../../games/modes";
import { formatMonth } from "../../text/dates";
import { DOT } from "../../text/lists";
import { formatDay, languageName } from "../../text/locale";
import { t } from "../../text/t";

export const LEADERBOARD_NAMES = {
  daily: t("Daily", { context: "leaderboard" }),
  ladder: t("Ladder"),
  open: t("Free play"),
};

/** A name inside a sentence, where a right-to-left one must not reorder its neighbours. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function leaderboardName(columns: KeyColumns): string {
  const key = readKey(columns);
  if (key.kind === "setDaily")
    return [t("A daily that a player made"), formatDay(key.day, { dateStyle: "long" })].join(DOT);
  if (key.kind !== "daily" && key.kind !== "open" && key.kind !== "ladder") return t("Challenge board");
  return [
    titleOf(key.variant),
    LEADERBOARD_NAMES[key.kind],
    languageName(key.variant.language ?? DEFAULT_LANGUAGE),
    key.kind === "ladder" ? formatMonth(key.month) : formatDay(key.day, { dateStyle: "long" }),
  ].join(DOT);
}
