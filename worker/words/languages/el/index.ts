import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";

export const el: Language = {
  name: "Ελληνικά",
  alphabet: createAlphabet("αβγδεζηθικλμνξοπρστυφχψω"),
  folds: "άέήίόύώϊϋΐΰς",
  accented: "άέήίϊΐόύϋώς",
  keyboard: "ερτυθιοπ ασδφγηξκλ >ζχψωβνμ<",
};
