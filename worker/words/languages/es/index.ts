import { createAlphabet } from "../../../search/alphabet";
import type { Language } from "../../language";
import { RUDE } from "./rude";

export const es: Language = {
  name: "Español",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyzñ"),
  folds: "áéíóúü",
  keyboard: "qwertyuiop asdfghjklñ >zxcvbnm<",
  rude: RUDE,
};
