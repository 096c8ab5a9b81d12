import { createAlphabet } from "../../../common/alphabet";
import { ANY_ACCENT, type Language } from "../../../common/folding";

export const nl: Language = {
  name: "Nederlands",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  accented: "éèëïöü",
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
};
