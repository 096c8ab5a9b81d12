import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { HowToPlay } from "../../play/welcome";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { TextForm } from "../../ui/text-form";
import { CodeBox } from "../shared/code-box";
import { ReportSet } from "../shared/report";
import { overviewPath, wordPath } from "./progress";
import { takeSeat } from "./seat";

/** Asks who is playing, every time: the device may have changed hands. */
export function Door({ typed }: { typed: string }): VNode {
  const { api, settings } = useApp();
  const { route } = useLocation();
  const loaded = useLoad(() => api.call((routes) => routes.sets.open.$post({ json: { code: typed } })), [typed]);
  const { data, error } = loaded;
  useLayoutEffect(() => takeSeat(typed), []);

  function enter(code: string, pupil: string, path: string): void {
    // The welcome asks for a name for the public boards, which is not to be asked of a pupil.
    settings.welcomed.value = true;
    takeSeat(code, pupil);
    route(path);
  }

  async function join(name: string): Promise<void> {
    const { code, pupil, progress, closed } = await api.callInTurn((routes) =>
      routes.sets.join.$post({ json: { code: typed, name } }),
    );
    const isNew = !closed && progress.every(({ status }) => status === "new");
    enter(code, pupil, isNew ? wordPath(code, 0) : overviewPath(code));
  }

  if (error?.code === "not_found")
    return (
      <Page title={t("Join a word set")}>
        <p class="error" role="alert">
          {error.message}
        </p>
        <CodeBox />
      </Page>
    );

  return (
    <Page
      title={data?.title ?? t("Word set")}
      lead={data && t("{count, plural, one {# word} other {# words}}", { count: data.words })}
    >
      <Loaded from={loaded}>
        {({ code, game, closed, pupils }) => (
          <>
            <section class="card in-lesson">
              <h2>{t("Who is playing?")}</h2>
              {pupils.map(({ id, name }) => (
                <button key={id} onClick={() => enter(code, id, overviewPath(code))}>
                  {t("Carry on as {name}", { name: name ?? "" })}
                </button>
              ))}
              {closed ? (
                <p role="alert">{t("This set has been closed by its maker.")}</p>
              ) : (
                <>
                  <TextForm
                    label={pupils.length > 0 ? t("Someone else? Type your name") : t("Your name")}
                    action={t("Play")}
                    onSubmit={join}
                  />
                  <p class="aside">{t("Only the set's maker sees your name and your guesses.")}</p>
                </>
              )}
            </section>
            {!closed && (
              <section class="card">
                <h2>{t("How to play")}</h2>
                <HowToPlay game={game} />
              </section>
            )}
            <ReportSet code={code} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
