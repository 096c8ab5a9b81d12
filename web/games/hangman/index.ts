import { t } from "../../text/t";
import { codeOnDemand } from "../../ui/on-demand";
import type { Entry } from "../contract";

export const hangman: Entry<"hangman"> = {
  title: t("Hangman", { context: "game" }),
  evilTitle: t("Evil Hangman"),
  challenges: true,
  play: codeOnDemand(() => import("./play")),
  details: codeOnDemand(() => import("./details")),
  review: codeOnDemand(() => import("./review")),
};
