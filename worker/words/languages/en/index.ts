import { createAlphabet } from "../../../search/alphabet";
import { msg } from "../../../text/message";
import type { Language } from "../../language";

export const en: Language = {
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  letterAdvice: msg("Use only the letters A to Z."),
};
