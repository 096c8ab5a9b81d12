import { createAlphabet } from "../../../common/alphabet";
import type { Language } from "../../../common/folding";
import type { PhysicalKeys } from "../../../common/physical-keys";

export const tr: Language & PhysicalKeys = {
  name: "Türkçe",
  alphabet: createAlphabet("abcçdefgğhıijklmnoöprsştuüvyz", "tr"),
  folds: "âîû\u0307",
  accented: "âçğıîöşûü",
  keyboard: "ertyuıopğü asdfghjklşi >zcvbnmöç<",
  physicalKeys: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
};
