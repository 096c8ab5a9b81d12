import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../app/app";
import { LANGUAGES_IN_USE } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { NameForm, PlayerKnown } from "../../app/name-form";
import { startAfresh } from "../../app/saves";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { Confirm, type Question } from "../../ui/confirm";
import { saveFile } from "../../ui/download";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { CodeBox } from "../shared/code-box";
import { allPages } from "../shared/pages";
import { PupilData } from "../shared/pupil-data";

export default function You(): VNode {
  const { api, clock } = useApp();
  const [secret, setSecret] = useState("");
  const [question, setQuestion] = useState<Question>();
  const enrolled = useLoad(() => api.call((routes) => routes.me.pupils.$get()), []);
  const fetchLink = async (replace: boolean): Promise<void> =>
    setSecret(
      (await api.callInTurn((routes) => routes.recovery.link.$post({ json: { replace, languages: LANGUAGES_IN_USE } })))
        .secret,
    );

  const [showing, downloading] = [useAction(), useAction()];
  const showLink = (): void => showing.run(() => fetchLink(false));
  // The offer to save the link leads here.
  useEffect(() => {
    if (location.search === "?link") showLink();
  }, []);

  async function download(): Promise<void> {
    const day = clock.today.value;
    const pages = await allPages((cursor) =>
      api.call((routes) => routes.me.data.pages.$get({ query: { day, cursor } })),
    );
    const data: Record<string, unknown> = {};
    for (const [field, value] of pages.flatMap((page) => Object.entries(page.data)))
      data[field] = field in data ? [data[field], value].flat() : value;
    saveFile(new Blob([JSON.stringify(data)], { type: "application/json" }), "mystery-word.json");
  }

  const replaceLink: Question = {
    title: t("Replace the link"),
    text: t("The old link will stop working. Devices that have already used it stay connected."),
    action: t("Replace"),
    work: () => fetchLink(true),
  };
  const deleteAll: Question = {
    title: t("Delete everything"),
    text: t(
      "Your name, results, streaks and places in groups will be deleted, on every device. So will the sets that you made, with their pupils' results. A set that you joined loses your name and guesses, unless pupils share this device: then each deletes their own. This cannot be undone.",
    ),
    action: t("Delete"),
    work: () => api.call((routes) => routes.me.$delete()).then(() => startAfresh("/you?deleted")),
  };

  return (
    <Page title={t("Your name and data")} lead={t("No account, no e-mail address, no trackers.")} wide>
      {location.search === "?deleted" && (
        <p class="place" role="status">
          {t("Your data has been deleted.")}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <PlayerKnown>
            <div class="card">
              <NameForm label={t("Your name")} />
            </div>
          </PlayerKnown>
          <section class="card">
            <h2>{t("Your recovery link")}</h2>
            <p>{t("Open it on another device to bring your name, stats, groups, word sets and today's games.")}</p>
            {secret ? (
              <>
                <ShareButton
                  key={secret}
                  link
                  secret
                  label={t("Copy the link")}
                  what={t("Recovery link")}
                  copied={t("Recovery link copied to the clipboard.")}
                  text={`${location.origin}/recover#${secret}`}
                />
                <p class="aside">
                  {t("Keep it somewhere private, such as your notes: whoever has it can play as you.")}
                </p>
                <button onClick={() => setQuestion(replaceLink)}>{t("Replace the link")}</button>
              </>
            ) : (
              <>
                <button class="primary" aria-busy={showing.busy} onClick={showLink}>
                  {t("Show my recovery link")}
                </button>
                <p class="error" role="alert">
                  {showing.error}
                </p>
              </>
            )}
          </section>
        </div>
        <div class="stack">
          <CodeBox />
          <section class="card">
            <h2>{t("Your data")}</h2>
            <p>{t("Download all that this site keeps about you, or delete it for good.")}</p>
            <div class="actions">
              <button aria-busy={downloading.busy} onClick={() => downloading.run(download)}>
                {t("Download")}
              </button>
              <button onClick={() => setQuestion(deleteAll)}>{t("Delete it all")}</button>
              <p class="error" role="alert">
                {downloading.error}
              </p>
            </div>
          </section>
          <Loaded from={enrolled}>
            {({ shared, pupils }) =>
              shared && (
                <section class="card">
                  <h2>{t("Pupils on this device")}</h2>
                  <p>{t("Their work in word sets is their own, so the buttons above leave it alone.")}</p>
                  {pupils.map(({ id, name, title, code }) => (
                    <div key={id}>
                      <h3 translate={false}>
                        <bdi>{code ? name : t("{name} (in a room)", { name })}</bdi> · <bdi>{title}</bdi>
                      </h3>
                      <PupilData pupil={id} name={name} title={title} onDeleted={enrolled.reload} />
                    </div>
                  ))}
                </section>
              )
            }
          </Loaded>
        </div>
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
