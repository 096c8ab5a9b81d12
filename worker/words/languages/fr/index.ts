import { createAlphabet } from "../../../search/alphabet";
import { ANY_ACCENT, type Language } from "../../language";
import { RUDE } from "./rude";

export const fr: Language = {
  name: "Français",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyz"),
  folds: ANY_ACCENT,
  keyboard: "azertyuiop qsdfghjklm >wxcvbn<",
  rude: RUDE,
};
