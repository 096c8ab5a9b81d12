import { t } from "../../text/t";
import type { Entry } from "../contract";
import play from "./play";

export const tiles: Entry<"tiles"> = {
  title: t("Tiles", { context: "game" }),
  evilTitle: t("Evil Tiles"),
  dictionary: true,
  strict: true,
  challenges: true,
  play,
};
