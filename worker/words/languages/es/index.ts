import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";

export const es: Language = {
  name: "Español",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyzñ"),
  folds: "áéíóúü",
  accented: "áéíóúüñ¿¡",
  keyboard: "qwertyuiop asdfghjklñ >zxcvbnm<",
};
