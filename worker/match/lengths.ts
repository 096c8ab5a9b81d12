import { RULES, type GameName } from "../engine/games";
import type { Difficulty, Range } from "../engine/games/contract";
import { MODES, type Mode } from "../engine/games/variant";
import type { Edition } from "../engine/words/lexicon";

/** With fewer words than this at the usual lengths, as in a teacher's list, every length is dealt. */
const ENOUGH_WORDS = 100;

/** The lengths in a range of which the pool has enough words for a game. */
const within = (edition: Edition, game: GameName, [least, most]: Range): number[] =>
  edition.lengths.filter(
    (length) => length >= least && length <= most && edition.list(length).size >= RULES[game].answerCount,
  );

export const wordCount = (edition: Edition, lengths: number[]): number =>
  lengths.reduce((count, length) => count + edition.list(length).size, 0);

/** The lengths that free play may set. */
export const settableLengths = (edition: Edition, game: GameName): number[] =>
  within(edition, game, RULES[game].lengths);

/** The lengths from which a word is dealt when the player sets none. */
export function dealtLengths(edition: Edition, { game, evil }: Mode, difficulty?: Difficulty): number[] {
  const usual = within(edition, game, RULES[game].usualLengths(evil, difficulty));
  return difficulty || wordCount(edition, usual) >= ENOUGH_WORDS
    ? usual
    : within(edition, game, RULES[game].playableLengths);
}

/** Where the word of a given rank lies, counting through the lists of some lengths in turn. */
export function locate(edition: Edition, lengths: number[], rank: number): { length: number; index: number } {
  const [length = 0, ...longer] = lengths;
  const { size } = edition.list(length);
  return rank < size || longer.length === 0 ? { length, index: rank } : locate(edition, longer, rank - size);
}

export type Offer = Mode & {
  lengths: { length: number; par: number | null }[];
  usualLengths: number[];
  difficulties: Difficulty[];
  /** The lengths that each difficulty deals. */
  difficultyLengths: Partial<Record<Difficulty, number[]>>;
  limits: Range;
  defaultLimit: number;
};

/** What free play can be set to, given the pool. */
export const offersOf = (edition: Edition): Offer[] =>
  MODES.map((mode) => {
    const { limits, defaultLimit, difficulties } = RULES[mode.game];
    const par = (length: number): number | null => edition.notes(mode.game, length).par ?? null;
    const levels = (difficulties?.(mode.evil) ?? [])
      .map((level) => [level, dealtLengths(edition, mode, level)] as const)
      .filter(([, lengths]) => lengths.length > 0);
    return {
      ...mode,
      lengths: settableLengths(edition, mode.game).map((length) => ({ length, par: par(length) })),
      usualLengths: dealtLengths(edition, mode),
      difficulties: levels.map(([level]) => level),
      difficultyLengths: Object.fromEntries(levels),
      limits,
      defaultLimit,
    };
  });
