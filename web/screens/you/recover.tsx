import type { VNode } from "preact";
import type { Languages } from "../../../worker/api";
import { useApp } from "../../app/app";
import { recoverLanguages } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { useSecret } from "../../app/query";
import { startAfresh } from "../../app/saves";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Page } from "../../ui/page";

export default function Recover(): VNode {
  const { api, settings } = useApp();
  const secret = useSecret();
  const preview = useLoad(() => api.call((routes) => routes.recovery.preview.$post({ json: { secret } })), [secret]);

  async function recover(replace: boolean, languages?: Languages): Promise<void> {
    await api.callInTurn((routes) => routes.recovery.$post({ json: { secret, replace } })).finally(preview.reload);
    if (languages) recoverLanguages(languages, replace);
    settings.welcomed.value = true;
    startAfresh("/home");
  }

  return (
    <Page title={t("Recovery link")}>
      <Loaded from={preview}>
        {({ name, isYou, replacesHistory, languages }) => (
          <section class="card">
            <h2>{name ?? t("An unnamed player")}</h2>
            <p>
              {isYou
                ? t("This device is already this player.")
                : t("This brings their name, stats, groups, word sets and today's games to this device.")}
            </p>
            {replacesHistory && (
              <p class="error">
                <Rich
                  href="/you"
                  text={t(
                    "The player on this device has a name or a history of their own, which will be left behind. To come back to it, save <a>their recovery link</a> first.",
                  )}
                />
              </p>
            )}
            <div class="actions">
              <a class="button" href="/home">
                {isYou ? t("Home") : t("Cancel")}
              </a>
              {!isYou && (
                <ActionButton work={() => recover(replacesHistory, languages)}>
                  {replacesHistory ? t("Replace my player") : t("Continue")}
                </ActionButton>
              )}
            </div>
          </section>
        )}
      </Loaded>
    </Page>
  );
}
