import type { VNode } from "preact";
import { useApp } from "../state/app";
import { startAfresh } from "../state/start-afresh";
import { ActionButton } from "../ui/action";
import { Loaded, useLoad } from "../widgets/load";
import { Page } from "../ui/page";
import { useSecret } from "../widgets/query";

export default function Recover(): VNode {
  const { api, settings } = useApp();
  const secret = useSecret();
  const preview = useLoad(() => api.call((routes) => routes.recovery.preview.$post({ json: { secret } })), [secret]);

  async function recover(replace: boolean): Promise<void> {
    await api.callInTurn((routes) => routes.recovery.$post({ json: { secret, replace } })).finally(preview.reload);
    settings.welcomed.value = true;
    startAfresh("/home");
  }

  return (
    <Page title="Recovery link">
      <Loaded from={preview}>
        {({ name, isYou, replacesHistory }) => (
          <section class="card">
            <h2>{name ?? "An unnamed player"}</h2>
            <p>
              {isYou
                ? "This device is already this player."
                : "This brings their name, stats, groups and today's games to this device."}
            </p>
            {replacesHistory && (
              <p class="error">
                The player on this device has a name or a history of their own, which will be left behind. To come back
                to it, save <a href="/you">their recovery link</a> first.
              </p>
            )}
            <div class="actions">
              <a class="button" href="/home">
                {isYou ? "Home" : "Cancel"}
              </a>
              {!isYou && (
                <ActionButton work={() => recover(replacesHistory)}>
                  {replacesHistory ? "Replace my player" : "Continue"}
                </ActionButton>
              )}
            </div>
          </section>
        )}
      </Loaded>
    </Page>
  );
}
