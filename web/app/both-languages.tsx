import type { VNode } from "preact";
import { INTERFACE_LANGUAGE, INTERFACE_LANGUAGES } from "../text/language";
import { t } from "../text/t";
import { chooseLanguages } from "./choose-language";
import { WORDS_LANGUAGE } from "./language";
import { LanguageChoice } from "./language-choice";

export default function BothLanguages(): VNode {
  return (
    <>
      <LanguageChoice
        legend={t("Words and interface")}
        value={WORDS_LANGUAGE === INTERFACE_LANGUAGE ? INTERFACE_LANGUAGE : undefined}
        onChoose={(language) =>
          chooseLanguages(language, INTERFACE_LANGUAGES.includes(language) ? language : INTERFACE_LANGUAGE)
        }
      />
      <p class="aside">
        {t("Each language has its own dailies, boards and stats.")}{" "}
        {t("Learning one? In Settings, the words can have a language of their own.")}
      </p>
    </>
  );
}
