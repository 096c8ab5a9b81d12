import { t } from "../../text/t";
import type { Entry } from "../contract";
import play from "./play";

export const hangman: Entry<"hangman"> = {
  title: t("Hangman", { context: "game" }),
  evilTitle: t("Evil Hangman"),
  challenges: true,
  play,
};
