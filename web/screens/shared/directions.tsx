import type { VNode } from "preact";
import { t } from "../../text/t";
import "./directions.css";

export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Where to go and what to type, as large as its width allows. */
export const Directions = ({ path, code }: { path: string; code: string }): VNode => (
  <dl class="directions">
    <dt>{t("Go to")}</dt>
    <dd class="address" translate={false}>
      {location.host + path}
    </dd>
    <dt>{t("and type the code")}</dt>
    <dd class="code" translate={false}>
      {spaced(code)}
    </dd>
  </dl>
);
