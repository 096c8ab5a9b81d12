import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { PlayerKnown } from "../../app/name-form";
import { useSecret } from "../../app/query";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Page } from "../../ui/page";
import { TextForm } from "../../ui/text-form";

export default function Join(): VNode {
  const { api, player } = useApp();
  const { route } = useLocation();
  const json = { invite: useSecret() };
  const preview = useLoad(() => api.call((routes) => routes.groups.preview.$post({ json })), [json]);
  const join = async (): Promise<void> =>
    route(`/groups/${(await api.callInTurn((routes) => routes.groups.join.$post({ json }))).id}`, true);

  return (
    <Page title={t("An invitation")}>
      <Loaded from={preview}>
        {({ name, size, joined }) => (
          <section class="card">
            <h2>{name}</h2>
            <p>
              {t(
                "{size, plural, one {# member} other {# members}}. They will see your name, your daily scores and your colours, but never your letters.",
                { size },
              )}
            </p>
            {player.name.value || joined ? (
              <ActionButton work={join}>
                {joined ? t("Open the group") : t("Join as {name}", { name: player.name.value ?? "" })}
              </ActionButton>
            ) : (
              <PlayerKnown>
                <TextForm
                  label={t("Your name")}
                  action={t("Join")}
                  autocomplete="nickname"
                  onSubmit={(typed) => player.rename(typed).then(join)}
                />
              </PlayerKnown>
            )}
          </section>
        )}
      </Loaded>
    </Page>
  );
}
