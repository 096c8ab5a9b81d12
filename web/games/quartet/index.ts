import { t } from "../../text/t";
import type { Entry } from "../contract";
import play from "./play";

export const quartet: Entry<"quartet"> = {
  title: t("Quartet", { context: "game" }),
  dictionary: true,
  play,
};
