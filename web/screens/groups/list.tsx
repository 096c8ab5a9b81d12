import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useApp } from "../../app/app";
import { WORDS_LANGUAGE } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { DEFAULT_MODE, titleOf } from "../../games/modes";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { TextForm } from "../../ui/text-form";

export default function Groups(): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  const loaded = useLoad(() => api.call((routes) => routes.groups.$get()), []);
  async function create(name: string): Promise<void> {
    const json = { name, language: WORDS_LANGUAGE, dailies: [DEFAULT_MODE] };
    route(`/groups/${(await api.callInTurn((routes) => routes.groups.$post({ json }))).id}`);
  }
  return (
    <Page title={t("Groups")} lead={t("A private board. Members see each other's colours, never their letters.")}>
      <section class="card">
        <TextForm label={t("Name a new group")} action={t("Create")} onSubmit={create} />
        <p class="aside">
          {t("It starts with the daily {game}. You can add others later.", { game: titleOf(DEFAULT_MODE) })}
        </p>
      </section>
      <Loaded from={loaded}>
        {({ groups }) =>
          groups.length === 0 ? (
            <p class="aside">{t("You are in no group yet. Make one, or open a friend's invitation link.")}</p>
          ) : (
            <nav class="links" aria-label={t("Your groups")}>
              {groups.map(({ id, name, size }) => (
                <a key={id} href={`/groups/${id}`}>
                  <b>
                    <bdi>{name}</bdi>
                  </b>{" "}
                  <span class="aside">{t("{size, plural, one {# member} other {# members}}", { size })}</span>
                </a>
              ))}
            </nav>
          )
        }
      </Loaded>
    </Page>
  );
}
