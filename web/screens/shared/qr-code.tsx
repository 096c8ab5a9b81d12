import type { VNode } from "preact";
import { encode } from "uqr";
import { t } from "../../text/t";

/** Black on white in every theme, with the margin that scanners expect. */
export function QrCode({ link }: { link: string }): VNode {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** Warns whoever shows a code that nobody else can reach its address. */
export const LocalAddressNote = (): VNode | null =>
  /^(localhost|127\.|\[::1\])/.test(location.hostname) ? (
    <p class="aside">
      {t("This address works only on this computer. Open the site at the address that the others will use.")}
    </p>
  ) : null;
