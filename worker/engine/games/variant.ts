import { DEALT_GAMES, RULES, type GameName } from ".";
import { boardColumn } from "../../common/leaderboard-key";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../words/languages";

export type Mode = { game: GameName; evil: boolean };

/** A way to play, with dailies and leaderboards of its own. Stored ones leave the default language out. */
export type Variant = Mode & { language?: LanguageCode };

export const MODES: Mode[] = DEALT_GAMES.flatMap((game) =>
  (RULES[game].adversary ? [false, true] : [false]).map((evil) => ({ game, evil })),
);

type Labels = {
  /** Part of what its words and its attempts' ids are derived from. */
  deal: string;
  /** What its challenges are sealed with. */
  challenge: string;
};

/** Stored games, links and past answers all hang on these strings. */
export function labelsOf({ game, evil, language = DEFAULT_LANGUAGE }: Variant): Labels {
  const suffix = language === DEFAULT_LANGUAGE ? "" : `:${language}`;
  return {
    deal: `${game}:${evil}${suffix}`,
    challenge: game + suffix,
  };
}

export const CLASSIC_MODES = MODES.filter((mode) => !mode.evil);

/** The leaderboard of each of a language's dailies, in the order of `MODES`. */
export const dailyLeaderboards = (language?: LanguageCode): string[] =>
  MODES.map((mode) => boardColumn("daily", { ...mode, language }));

/** Each win earns a point, and one more for each try or miss left. */
export const pointsFor = (game: GameName, wins: number, totalScore: number): number =>
  wins * (RULES[game].defaultLimit + 1) - totalScore;
