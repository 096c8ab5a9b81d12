import type { GameName, Mode } from "../../worker/api";

export const TITLES: Record<GameName, string> = { tiles: "Tiles", hangman: "Hangman" };

export const MODES: Mode[] = [false, true].flatMap((evil) =>
  (Object.keys(TITLES) as GameName[]).map((game) => ({ game, evil })),
);

/** A mode's name in URLs. */
export const slugOf = ({ game, evil }: Mode): string => (evil ? "evil-" : "") + game;

export const modeOf = (slug = "tiles"): Mode | undefined => MODES.find((mode) => slugOf(mode) === slug);

export const titleOf = ({ game, evil }: Mode): string => (evil ? "Evil " : "") + TITLES[game];

export const dailyPath = (mode: Mode): string => (slugOf(mode) === "tiles" ? "/" : `/daily/${slugOf(mode)}`);

export const challengePath = (slug: string, challenge: string): string => `/challenge/${slug}/${challenge}`;
