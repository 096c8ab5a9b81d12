import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";

export const pl: Language = {
  name: "Polski",
  alphabet: createAlphabet("aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
  accented: "ąćęłńóśźż",
  keyboard: "ąćęłńóśźż wertyuiop asdfghjkl >zcbnm<",
};
