import type { VNode } from "preact";
import { t } from "../text/t";
import { Keyhole } from "./icon";
import { useTitle } from "./title";

/** A whole screen for something that cannot be shown. */
export function Trouble({ title, message, retry }: { title: string; message: string; retry?: () => void }): VNode {
  useTitle(title);
  return (
    <div class="trouble">
      <Keyhole />
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <div class="actions">
        {retry && (
          <button class="primary" onClick={retry}>
            {t("Try again")}
          </button>
        )}
        <a class="button" href="/home">
          {t("Home")}
        </a>
      </div>
    </div>
  );
}

export const NotFound = (): VNode => (
  <Trouble title={t("Not found")} message={t("There is no page at this address. The link may be incomplete.")} />
);
