// The wording of a game whose score is the tries used.
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";

export function standingInTries({ status, score, left }: Game): string {
  if (status === "won") return t("Solved in {score, plural, one {# try} other {# tries}}", { score });
  return status === "lost" ? t("Out of tries") : t("{left, plural, one {# try} other {# tries}} left", { left });
}
