import { puzzleNumber } from "../common/days";
import type { LeaderboardKey } from "../common/leaderboard-key";
import { RULES } from "../engine/games";
import { statusOf, type Status } from "../engine/games/contract";
import type { Variant } from "../engine/games/variant";
import type { Board } from "../engine/search/position";
import type { SetLanguage } from "../words/languages";

/** Where a game's words come from. A word that a person chose is `sealed`, or inside the challenge's token. */
export type WordSource =
  /** Nobody else has this word, so it cannot be looked up and may count on the ladder. */
  | { kind: "own" }
  /** `origin` is the day from which the pool's rounds count, if not from puzzle 1. */
  | { kind: "daily"; day: string; origin?: string }
  | { kind: "scheduled"; day: string; origin?: string; sealed: string }
  /** Its maker knows the word, so their win is not listed. */
  | { kind: "challenge"; challenge: string; byMaker: boolean }
  | ({ kind: "set" } & SetPlace & SealedWord)
  /** A day of a set's calendar. */
  | ({ kind: "setDaily"; day: string; byMaker: boolean } & SetPlace & SealedWord)
  | { kind: "roomPool"; round: RoundKey }
  /** It does not name the set, whose code would open the later rounds' words. */
  | ({ kind: "roomSet"; round: RoundKey } & SealedWord);

type SetPlace = { id: string; code: string; index: number };

/** One of a set's words. With `anyGuess`, any letters count as a guess. */
export type SealedWord = { sealed: string; hint: string; anyGuess: boolean };

/** One round of a room. All who play it are dealt by its `draw`, which no other round has. */
export type RoundKey = { code: string; draw: string };

export type GameKey = { player: string; id: string };

/** A whole game. Its player can read it, so it holds no answer: that is derived from the key. */
export type GameRecord = GameKey &
  Board &
  Variant & {
    /** The key that deals its words and signs it. */
    keyId: string;
    edition: string;
    /** How long the list of struck words was at the start, so that a later strike cannot change this game. */
    strikes: number;
    source: WordSource;
    ranked: boolean;
    /** In place of `language`, for free text, which is played with no lexicon. */
    writtenIn?: SetLanguage;
    /** The daily's day, or else the player's date at the start. It dates the result and fixes which words are struck. */
    date: string;
    resigned: boolean;
    /** With `resigned`: its time ran out, and the player did not give up. */
    timedOut?: true;
    /** At a past day: the id of the only game whose place it may take, "" for none, or `ANY_FINISHED`. */
    follows?: string;
  };

/** What a replay follows if D1 could not say which game came before it. */
export const ANY_FINISHED = "*";

export const dayOf = ({ source }: GameRecord): string | null => ("day" in source ? source.day : null);

/** Its number among its daily's puzzles. */
export function numberOf({ source }: GameRecord): number | null {
  if (source.kind === "setDaily") return source.index + 1;
  return "day" in source ? puzzleNumber(source.day) : null;
}

export const roundOf = ({ source }: GameRecord): RoundKey | undefined => ("round" in source ? source.round : undefined);

export const statusOfGame = (record: GameRecord): Status =>
  record.resigned ? "lost" : statusOf(RULES[record.game], record);

/** Rises with every move. */
export const movesIn = (record: GameRecord): number => record.turns.length + Number(record.resigned);

/** Where a game is filed. */
export function leaderboardKeyOf(record: GameRecord): LeaderboardKey {
  const { source } = record;
  switch (source.kind) {
    case "own":
      return { kind: "open", variant: record, day: record.date };
    case "daily":
    case "scheduled":
      return { kind: record.ranked ? "daily" : "archive", variant: record, day: source.day };
    case "challenge":
      return { kind: "challenge", challenge: source.challenge };
    case "set":
      return { kind: "set", set: source.id, index: source.index };
    case "setDaily":
      return { kind: record.ranked ? "setDaily" : "setArchive", set: source.id, day: source.day };
    case "roomPool":
    case "roomSet":
      throw new Error("A room's game is on no leaderboard.");
  }
}

/** The game as it stood just after a move, if that move is in its history. It may have been counted long ago. */
export function asOfMove(standing: GameRecord, move: GameRecord): GameRecord | undefined {
  const turns = standing.turns.slice(0, move.turns.length);
  const isInHistory =
    standing.id === move.id &&
    standing.strict === move.strict &&
    move.turns.every((turn, index) => turn.guess === turns[index]?.guess);
  if (!isInHistory) return undefined;
  if (!move.resigned) return { ...standing, turns, resigned: false, timedOut: undefined };
  return standing.resigned && standing.turns.length === turns.length ? standing : undefined;
}
