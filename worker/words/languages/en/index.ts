import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";
import { msg } from "../../../common/message";

export const en: Language = {
  name: "English",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
  letterAdvice: msg("Use only the letters A to Z."),
};
