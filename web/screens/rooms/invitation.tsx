import type { VNode } from "preact";
import { t } from "../../text/t";
import { LocalAddressNote, QrCode } from "../shared/qr-code";

export const linkTo = (code: string): string => `${location.origin}/r/${code}`;

export const spaced = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

export const Invitation = ({ code }: { code: string }): VNode => (
  <div class="invitation">
    <dl>
      <dt>{t("Go to")}</dt>
      <dd class="address" translate={false}>
        {location.host}/r
      </dd>
      <dt>{t("and type the code")}</dt>
      <dd class="code" translate={false}>
        {spaced(code)}
      </dd>
    </dl>
    <QrCode link={linkTo(code)} />
    <LocalAddressNote />
  </div>
);
