import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";

export const ru: Language = {
  name: "Русский",
  alphabet: createAlphabet("абвгдежзийклмнопрстуфхцчшщъыьэюя"),
  folds: "ё",
  accented: "ё",
  keyboard: "йцукенгшщзхъ фывапролджэ >ячсмитьбю<",
};
