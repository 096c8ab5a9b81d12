import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";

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

/** The only way to copy over plain http. A listener supplies the text, so nothing has to be selected. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const listening = new AbortController();
  // With no selection, Safari copies only if this event is cancelled.
  document.addEventListener("beforecopy", (event) => event.preventDefault(), { signal: listening.signal });
  document.addEventListener("copy", supply, { signal: listening.signal });
  const copied = document.execCommand("copy");
  listening.abort();
  return copied;
}

async function copy(text: string): Promise<"copied" | "refused"> {
  if (!navigator.clipboard) return copyByCommand(text) ? "copied" : "refused";
  return navigator.clipboard.writeText(text).then(
    () => "copied",
    () => "refused",
  );
}

/** Opens a phone's share sheet, and otherwise copies. Firefox on Android has the sheet but drops the text. */
async function shareOrCopy(text: string): Promise<"shared" | "cancelled" | "copied" | "refused"> {
  const hasSheet =
    "share" in navigator && matchMedia("(pointer: coarse)").matches && !navigator.userAgent.includes("Firefox");
  if (!hasSheet) return copy(text);
  return navigator.share({ text }).then(
    () => "shared",
    (error: Error) => (error.name === "AbortError" ? "cancelled" : copy(text)),
  );
}
