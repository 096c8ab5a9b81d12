import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";
import type { PhysicalKeys } from "../../../common/physical-keys";

export const ru: Language & PhysicalKeys = {
  name: "Русский",
  alphabet: createAlphabet("абвгдежзийклмнопрстуфхцчшщъыьэюя"),
  folds: "ё\u0301",
  accented: "ё",
  keyboard: "йцукенгшщзхъ фывапролджэ >ячсмитьбю<",
  physicalKeys: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
};
