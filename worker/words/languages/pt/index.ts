import { createAlphabet } from "../../../search/alphabet";
import { ANY_ACCENT, type Language } from "../../language";
import { RUDE } from "./rude";

export const pt: Language = {
  name: "Português",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  keyboard: "qwertyuiop asdfghjkl >zxcvbnm<",
  rude: RUDE,
};
