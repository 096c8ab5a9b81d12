// The one writer and the one reader of the `board` and `day` columns, by which D1 files games, results and tallies.
import type { GameName } from "../engine/games";
import type { Variant } from "../engine/games/variant";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../words/languages";

type ByDay = "daily" | "open" | "archive";

/** A set's calendar, played on the day or later. */
type SetByDay = "setDaily" | "setArchive";

export type LeaderboardKey =
  | { kind: ByDay; variant: Variant; day: string }
  | { kind: "ladder"; variant: Variant; month: string }
  | { kind: "challenge"; challenge: string }
  | { kind: "set"; set: string; index: number }
  | { kind: SetByDay; set: string; day: string };

/** A key as it is stored, and as the desk's API shows it. `day` holds whatever tells apart the keys of one `board`. */
export type KeyColumns = { board: string; day: string };

/** The `board` that a variant's keys of one kind share, for a query over several days. */
export const boardColumn = (kind: ByDay | "ladder", { game, evil, language = DEFAULT_LANGUAGE }: Variant): string =>
  [kind, game, evil ? "evil" : "classic", ...(language === DEFAULT_LANGUAGE ? [] : [language])].join(":");

/** The `board` that the days of a set's calendar share. */
export const setBoardColumn = (kind: SetByDay, set: string): string => `${kind}:${set}`;

export function writeKey(key: LeaderboardKey): KeyColumns {
  switch (key.kind) {
    case "challenge":
      return { board: `challenge:${key.challenge}`, day: "" };
    case "set":
      return { board: `set:${key.set}`, day: `${key.index}` };
    case "setDaily":
    case "setArchive":
      return { board: setBoardColumn(key.kind, key.set), day: key.day };
    case "ladder":
      return { board: boardColumn(key.kind, key.variant), day: key.month };
    default:
      return { board: boardColumn(key.kind, key.variant), day: key.day };
  }
}

export function readKey({ board, day }: KeyColumns): LeaderboardKey {
  const [kind, name = "", mode, language] = board.split(":") as [
    LeaderboardKey["kind"],
    string?,
    string?,
    LanguageCode?,
  ];
  if (kind === "challenge") return { kind, challenge: name };
  if (kind === "set") return { kind, set: name, index: Number(day) };
  if (kind === "setDaily" || kind === "setArchive") return { kind, set: name, day };
  const variant = { game: name as GameName, evil: mode === "evil", ...(language && { language }) };
  return kind === "ladder" ? { kind, variant, month: day } : { kind, variant, day };
}

/** Where a daily is filed when it is played after its day. No other key has such a place. */
export function archiveKeyOf(key: LeaderboardKey): LeaderboardKey | undefined {
  if (key.kind === "daily") return { ...key, kind: "archive" };
  return key.kind === "setDaily" ? { ...key, kind: "setArchive" } : undefined;
}

/** `tallies` counts a daily's losses under this and its `board`, with a score of 0. */
export const LOSSES_PREFIX = "lost:";

/** For LIKE: every `board` of a kind. */
export const everyBoard = (kind: LeaderboardKey["kind"]): string => `${kind}:%`;

/** For LIKE: every `board` in a language other than the default one. */
export const everyBoardIn = (language: LanguageCode): string => `%:${language}`;
