import { t } from "../../text/t";

export const LADDER_RULE = t(
  "One game a day, with a word that only you get. A win earns a point, and one more for each try or miss left.",
);
