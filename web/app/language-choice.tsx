import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, type LanguageCode } from "../../worker/words/languages";
import { INTERFACE_LANGUAGE, INTERFACE_LANGUAGES, LANGUAGES_BY_NAME } from "../text/language";
import { t } from "../text/t";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { chooseLanguages, WORDS_LANGUAGE } from "./language";

type Props = { legend: string; among?: LanguageCode[]; value?: LanguageCode; onChoose(language: LanguageCode): void };

/** Buttons, since a choice loads the page anew, and arrow keys would choose each radio button that they passed. */
export const LanguageChoice = ({ legend, among = LANGUAGES_BY_NAME, value, onChoose }: Props): VNode => (
  <fieldset class="languages">
    <legend>{legend}</legend>
    <div>
      {among.map((code) => (
        <button
          key={code}
          class={code === value ? "primary" : undefined}
          lang={code}
          translate={false}
          aria-pressed={code === value}
          onClick={() => onChoose(code)}
        >
          {LANGUAGES[code].name}
        </button>
      ))}
    </div>
  </fieldset>
);

/** Words that have no catalogue leave the interface as it is. */
const interfaceFor = (words: LanguageCode): LanguageCode =>
  INTERFACE_LANGUAGES.includes(words) ? words : INTERFACE_LANGUAGE;

function BothLanguages(): VNode {
  return (
    <>
      <LanguageChoice
        legend={t("Words and interface")}
        value={interfaceFor(WORDS_LANGUAGE) === INTERFACE_LANGUAGE ? WORDS_LANGUAGE : undefined}
        onChoose={(language) => chooseLanguages(language, interfaceFor(language))}
      />
      <p class="aside">
        {t("Each language has its own dailies, boards and stats.")}{" "}
        {t("Learning one? In Settings, the words can have a language of their own.")}
      </p>
    </>
  );
}

export function LanguageButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="tool globe" aria-label={t("Language")} title={t("Language")} onClick={() => setOpen(true)}>
        <Icon name="language" />
      </button>
      {open && (
        <Dialog label={t("Language")} onClose={() => setOpen(false)}>
          <h2>{t("Language")}</h2>
          <BothLanguages />
        </Dialog>
      )}
    </>
  );
}
