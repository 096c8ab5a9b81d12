import { t } from "../../text/t";
import { codeOnDemand } from "../../ui/on-demand";
import type { Entry } from "../contract";
import play from "./play";

export const tiles: Entry<"tiles"> = {
  title: t("Tiles", { context: "game" }),
  evilTitle: t("Evil Tiles"),
  dictionary: true,
  strict: true,
  challenges: true,
  // The game at `/` is part of the first load.
  play: () => ({ value: play }),
  details: codeOnDemand(() => import("./details")),
  review: codeOnDemand(() => import("./review")),
};
