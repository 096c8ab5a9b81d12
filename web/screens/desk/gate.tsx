import type { VNode } from "preact";
import type { ApiError } from "../../app/api";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { TextForm } from "../../ui/text-form";
import { tryKey, unlock } from "./session";

const ON_CLOUDFLARE = "npx wrangler secret put OPERATOR_KEY";

/** Asking without a key costs no try, and tells whether the site has one. */
const findWhyClosed = (): Promise<string> =>
  tryKey("").then(
    () => "",
    (error: ApiError) => {
      if (error.code === "desk_closed") return error.message;
      if (error.code === "unauthorized") return "";
      throw error;
    },
  );

const HowToOpen = ({ reason }: { reason: string }): VNode => (
  <section class="card">
    <p role="alert">{reason}</p>
    <h2>{t("On Cloudflare")}</h2>
    <p>{t("Run this in the project's folder, and give it a long random key. Then reload this page.")}</p>
    <code translate={false}>{ON_CLOUDFLARE}</code>
    <h2>{t("On your own computer")}</h2>
    <p>{t("Start the server without OPERATOR_KEY in its environment. It makes a key and prints it.")}</p>
  </section>
);

export function Gate(): VNode {
  return (
    <Loaded from={useLoad(findWhyClosed, [])}>
      {(reason) =>
        reason ? (
          <HowToOpen reason={reason} />
        ) : (
          <section class="card">
            <TextForm
              label={t("The operator's key")}
              action={t("Unlock")}
              autocomplete="current-password"
              secret
              onSubmit={(key) => unlock(key.trim())}
            />
            <p class="aside">
              {t("It is the OPERATOR_KEY secret, or the key that the server printed when it started.")}{" "}
              {t("This tab keeps it until you lock the desk or close the tab.")}
            </p>
          </section>
        )
      }
    </Loaded>
  );
}
