import { createAlphabet } from "../../../search/alphabet";
import { msg } from "../../../text/message";
import type { Language } from "../../language";

export const en: Language = {
  name: "English",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
  letterAdvice: msg("Use only the letters A to Z."),
};
