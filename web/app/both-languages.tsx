import type { VNode } from "preact";
import { t } from "../text/t";
import { chooseLanguages } from "./choose-language";
import { WORDS_LANGUAGE } from "./language";
import { LanguageChoice } from "./language-choice";

export default function BothLanguages(): VNode {
  return (
    <>
      <LanguageChoice
        legend={t("Words and interface")}
        value={WORDS_LANGUAGE === PAGE_LANGUAGE ? PAGE_LANGUAGE : undefined}
        onChoose={(language) => chooseLanguages(language, language)}
      />
      <p class="aside">
        {t("Each language has its own dailies, boards and stats.")}{" "}
        {t("Learning one? In Settings, the words can have a language of their own.")}
      </p>
    </>
  );
}
