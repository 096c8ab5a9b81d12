import { createAlphabet } from "../../../common/alphabet";
import { ANY_ACCENT, type Language } from "../../../common/folding";

export const de: Language = {
  name: "Deutsch",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyzäöüß"),
  folds: ANY_ACCENT,
  accented: "äöüß",
  keyboard: "qwertzuiopü asdfghjklöä >yxcvbnmß<",
};
