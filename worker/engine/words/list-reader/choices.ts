// What a person can choose about how a list is read.
import type { Message } from "../../../common/message";
import type { Separator } from "./rows";

/** Columns count from 0. With `everyCell`, each cell is a word, and none is a hint. */
export type Choices = {
  separator: Separator;
  header: boolean;
  wordColumn: number;
  hintColumn: number | null;
  /** Of the lines for a game's end. Only a reading that was asked for them has it. */
  lineColumn?: number | null;
  everyCell: boolean;
};

export type Options = Partial<Choices> & {
  /** Looks for a `lineColumn`. */
  withLines?: boolean;
  /** The words' language, by which a header such as "English, Spanish" chooses their column. */
  language?: string;
  /** Whether a dictionary has some text, where it can say. */
  knows?(text: string): boolean | undefined;
  /** A list of more rows or words than this is refused before it is studied. */
  most?: { entries: number; fault: Message };
};
