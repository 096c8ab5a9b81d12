import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";

export const tr: Language = {
  name: "Türkçe",
  alphabet: createAlphabet("abcçdefgğhıijklmnoöprsştuüvyz", "tr"),
  folds: "âîû\u0307",
  accented: "âçğıîöşûü",
  keyboard: "ertyuıopğü asdfghjklşi >zcvbnmöç<",
};
