import type { VNode } from "preact";
import type { LanguageCode } from "../../worker/api";
import "./languages.css";
import ALPHABETS from "../text/all-alphabets";

type Props = { legend: string; value?: LanguageCode; onChoose(language: LanguageCode): void };

/** Buttons, since a choice loads the page anew, and arrow keys would choose each radio button that they passed. */
export const LanguageChoice = ({ legend, value, onChoose }: Props): VNode => (
  <fieldset class="languages">
    <legend>{legend}</legend>
    <div>
      {ALPHABETS.map(({ code, name }) => (
        <button
          key={code}
          class={code === value ? "primary" : undefined}
          lang={code}
          translate={false}
          aria-pressed={code === value}
          onClick={() => onChoose(code)}
        >
          {name}
        </button>
      ))}
    </div>
  </fieldset>
);
