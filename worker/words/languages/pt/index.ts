import { createAlphabet } from "../../../common/alphabet";
import { ANY_ACCENT, type Language } from "../../../common/folding";

export const pt: Language = {
  name: "Português",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  accented: "áàâãçéêíóôõú",
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
};
