import type { Game } from "../../../worker/api";
import { forCapitals } from "../../text/alphabet";

/** The answers as they are written, for a heading in capitals. */
export const writtenAnswers = ({ words = [] }: Game): string =>
  forCapitals(words.map(({ spelling }) => spelling).join(" "));
