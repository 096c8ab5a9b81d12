import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";
import type { PhysicalKeys } from "../../../common/physical-keys";

export const el: Language & PhysicalKeys = {
  name: "Ελληνικά",
  alphabet: createAlphabet("αβγδεζηθικλμνξοπρστυφχψω"),
  folds: "άέήίόύώϊϋΐΰς",
  accented: "άέήίϊΐόύϋώς",
  keyboard: "ερτυθιοπ ασδφγηξκλ >ζχψωβνμ<",
  physicalKeys: "-ςερτυθιοπ-- ασδφγηξκλ-- ζχψωβνμ--",
};
