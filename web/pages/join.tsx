import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { countOf } from "../games/contract";
import { useApp } from "../state/app";
import { ActionButton } from "../ui/action";
import { Loaded, useLoad } from "../widgets/load";
import { PlayerKnown } from "../widgets/name-form";
import { Page } from "../ui/page";
import { TextForm } from "../ui/text-form";
import { useSecret } from "../widgets/query";

export default function Join(): VNode {
  const { api, player } = useApp();
  const { route } = useLocation();
  const json = { invite: useSecret() };
  const preview = useLoad(() => api.call((routes) => routes.groups.preview.$post({ json })), [json]);
  const join = async (): Promise<void> =>
    route(`/groups/${(await api.callInTurn((routes) => routes.groups.join.$post({ json }))).id}`, true);

  return (
    <Page title="An invitation">
      <Loaded from={preview}>
        {({ name, size, joined }) => (
          <section class="card">
            <h2>{name}</h2>
            <p>
              {countOf(size, ["member", "members"])}. They will see your name, your daily scores and your colours, but
              never your letters.
            </p>
            {player.name.value || joined ? (
              <ActionButton work={join}>{joined ? "Open the group" : `Join as ${player.name.value}`}</ActionButton>
            ) : (
              <PlayerKnown>
                <TextForm
                  label="Your name"
                  action="Join"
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
