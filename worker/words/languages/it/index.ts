import { createAlphabet } from "../../../common/alphabet";
import { ANY_ACCENT, type Language } from "../../../common/folding";

export const it: Language = {
  name: "Italiano",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  accented: "àèéìòù",
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
};
