import type { Mark } from "../../worker/api";
import type { Alphabet } from "../text/alphabet";
import { t } from "../text/t";

/** A key whose guess has no reply yet is waiting. */
export type KeyMark = Mark | "waiting";

export const MARK_NAMES: Record<KeyMark, string> = {
  correct: t("correct", { context: "a letter" }),
  present: t("present", { context: "a letter" }),
  absent: t("absent", { context: "a letter" }),
  waiting: t("waiting", { context: "a letter" }),
};

/** A letter or key as a screen reader says it. */
export const spokenLetter = (alphabet: Alphabet, letter: string, state?: string): string =>
  alphabet.upper(letter) + (state ? `, ${state}` : "");
