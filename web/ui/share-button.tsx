import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";
import { copy, shareOrCopy } from "./clipboard";

type Props = {
  label: string;
  /** The name of what is shared. */
  what: string;
  /** The sentence that says it was copied. */
  copied: string;
  text: string;
  link?: boolean;
  secret?: boolean;
  /** It is not the screen's main button. */
  quiet?: boolean;
};

/** Shares or copies some text. A link is always shown as well, and anything else is shown if copying is refused. */
export function ShareButton({ label, what, copied, text, link, secret, quiet }: Props): VNode {
  const [outcome, setOutcome] = useState("");
  return (
    <div class="share">
      {(link || outcome === "refused") && (
        <textarea
          readOnly
          aria-label={what}
          wrap={link ? "off" : undefined}
          rows={link ? 1 : text.split("\n").length}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <button
        class={quiet ? undefined : "primary"}
        onClick={async () => setOutcome(await (secret ? copy : shareOrCopy)(text))}
      >
        {label}
      </button>
      <p class="aside" role="status">
        {outcome === "copied" && copied}
        {outcome === "refused" && t("The browser would not allow copying. Select the text above and copy it yourself.")}
      </p>
    </div>
  );
}
