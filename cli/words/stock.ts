import type { Credited } from "../../worker/engine/words/lexicon";

/** A language's words as its sources give them, before an operator's pools and strikes. All are in played letters. */
export type Stock = {
  /** The standard pool, sorted. */
  standard: string[];
  /** The same as they are written, and the commonest of each length first, for reading. */
  candidates?: string[];
  /** Every known word, with its `TIER`. */
  tiers: Map<string, number>;
  isOffensive(word: string): boolean;
  spellings?: Map<string, string>;
  define?(word: string): Credited | undefined;
  /** So a capital does not mark a name. */
  capitalisesNouns?: boolean;
};
