import type { VNode } from "preact";
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../worker/words/languages";

type Props = { legend: string; among?: LanguageCode[]; value?: LanguageCode; onChoose(language: LanguageCode): void };

/** Buttons, since a choice loads the page anew, and arrow keys would choose each radio button that they passed. */
export const LanguageChoice = ({ legend, among = LANGUAGE_CODES, value, onChoose }: Props): VNode => (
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
