import type { VNode } from "preact";
import { foreignName } from "../../app/language";
import { useQuery } from "../../app/query";
import { t } from "../../text/t";

/** Says whose words a screen is about, where that is not plain. */
export function LanguageNote(): VNode | null {
  const language = foreignName(useQuery().language);
  return language ? <p class="aside">{t("Words in {language}", { language })}</p> : null;
}
