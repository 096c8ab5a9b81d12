import type { VNode } from "preact";
import { Directions } from "../shared/directions";
import { LocalAddressNote, QrCode } from "../shared/qr-code";

export const linkTo = (code: string): string => `${location.origin}/r/${code}`;

export const Invitation = ({ code }: { code: string }): VNode => (
  <div class="invitation">
    <Directions path="/r" code={code} />
    <QrCode link={linkTo(code)} />
    <LocalAddressNote />
  </div>
);
