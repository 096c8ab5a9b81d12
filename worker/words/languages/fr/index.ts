import { createAlphabet } from "../../../common/alphabet";
import { ANY_ACCENT, type Language } from "../../../common/folding";

export const fr: Language = {
  name: "Français",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  accented: "àâæçéèêëîïôœùûüÿ",
  keyboard: "azertyuiop qsdfghjklm >wxcvbn<",
};
