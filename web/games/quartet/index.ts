import { t } from "../../text/t";
import { codeOnDemand } from "../../ui/on-demand";
import type { Entry } from "../contract";

export const quartet: Entry<"quartet"> = {
  title: t("Quartet", { context: "game" }),
  dictionary: true,
  play: codeOnDemand(() => import("./play")),
  details: codeOnDemand(() => import("./details")),
};
