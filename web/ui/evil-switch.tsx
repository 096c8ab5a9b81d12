import type { ComponentChildren, VNode } from "preact";
import { t } from "../text/t";
import { Keyhole } from "./icon";

type Props = { on: boolean; label: string; onChange(on: boolean): void; children?: ComponentChildren };

/** Turns a game's evil mode on and off. `children` go before its caption. */
export const EvilSwitch = ({ on, label, onChange, children }: Props): VNode => (
  <button class="switch" role="switch" aria-checked={on} aria-label={label} onClick={() => onChange(!on)}>
    <Keyhole />
    <span>
      {children}
      {t("Evil", { context: "switch" })}
    </span>
  </button>
);
