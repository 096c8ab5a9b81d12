import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/t";
import { Keyhole } from "./icon";
import { load, store } from "./storage";

const EXPLAINED = "evil-explained";

export const EVIL_EXPLANATION = t(
  "In Evil mode, no word is chosen. The game dodges your guesses for as long as it can, but it never lies.",
);

/** Stays until the player does something else, and never comes back. */
function Explanation(): VNode | null {
  const [isRead, setRead] = useState(() => Boolean(load(EXPLAINED)));
  useLayoutEffect(() => {
    if (isRead) return undefined;
    function dismiss({ type, target }: Event): void {
      // A double tap on the switch has left no time to read.
      if (type === "click" && (target as Element).closest(".switch")) return;
      store(EXPLAINED, true);
      setRead(true);
    }
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, [isRead]);
  return isRead ? null : (
    <div class="switch-note" role="note">
      {EVIL_EXPLANATION}
    </div>
  );
}

type Props = { on: boolean; label: string; onChange(on: boolean): void; children?: ComponentChildren };

/** Turns a game's evil mode on and off, and says what that is the first time. `children` go before its caption. */
export const EvilSwitch = ({ on, label, onChange, children }: Props): VNode => (
  <>
    <button
      class="switch"
      role="switch"
      aria-checked={on}
      aria-label={label}
      title={EVIL_EXPLANATION}
      onClick={() => onChange(!on)}
    >
      <Keyhole />
      <span>
        {children}
        {t("Evil", { context: "switch" })}
      </span>
    </button>
    {on && <Explanation />}
  </>
);
