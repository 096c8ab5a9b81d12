import type { GameRecord } from "../match/record";

export type Ruling = {
  /** The game as it stands. */
  record: GameRecord;
  /** It stands on its signature alone, until it is offered again. */
  isUnsaved?: true;
  /** Others are still playing its word, so its answer may not be told. */
  isWithheld?: boolean;
};

/** Decides which step counts, and keeps it. Every call is safe to repeat. */
export type Referee = {
  /** Takes on a new game, unless it has that game already. */
  begin(fresh: GameRecord): Promise<Ruling>;
  /** Offers a step. The caller sees from the ruling whose move counted. */
  submit(before: GameRecord, after: GameRecord): Promise<Ruling>;
  /** What has become of a game of which the player holds a copy. Undefined if it is gone. */
  current(held: GameRecord): Promise<Ruling | undefined>;
};
