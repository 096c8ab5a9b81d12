import { createAlphabet } from "../../../search/alphabet";
import { ANY_ACCENT, type Language } from "../../language";
import { RUDE } from "./rude";

export const de: Language = {
  name: "Deutsch",
  alphabet: createAlphabet("abcdefghijklmnopqrstuvwxyzäöüß"),
  folds: ANY_ACCENT,
  keyboard: "qwertzuiopü asdfghjklöä >yxcvbnmß<",
  rude: RUDE,
};
