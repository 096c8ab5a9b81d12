import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../state/app";
import { startAfresh } from "../state/start-afresh";
import { ActionButton } from "../ui/action";
import { Confirm, type Question } from "../ui/confirm";
import { NameForm, PlayerKnown } from "../widgets/name-form";
import { Page } from "../ui/page";
import { ShareButton } from "../ui/share-button";
import { OpenLink } from "../widgets/open-link";

export default function You(): VNode {
  const { api, clock } = useApp();
  const [secret, setSecret] = useState("");
  const [question, setQuestion] = useState<Question>();
  const fetchLink = async (replace: boolean): Promise<void> =>
    setSecret((await api.callInTurn((routes) => routes.recovery.link.$post({ json: { replace } }))).secret);

  async function download(): Promise<void> {
    const data = await api.call((routes) => routes.me.data.$get({ query: { day: clock.today.value } }));
    const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "mystery-word.json" }).click();
  }

  const replaceLink: Question = {
    title: "Replace the link",
    text: "The old link will stop working. Devices that have already used it stay connected.",
    action: "Replace",
    work: () => fetchLink(true),
  };
  const deleteAll: Question = {
    title: "Delete everything",
    text: "Your name, results, streaks and group places will be deleted, on every device. This cannot be undone.",
    action: "Delete",
    work: () => api.call((routes) => routes.me.$delete()).then(() => startAfresh("/you?deleted")),
  };

  return (
    <Page title="Your name and data" lead="No account, no e-mail address, no trackers.">
      {location.search === "?deleted" && (
        <p class="place" role="status">
          Your data has been deleted.
        </p>
      )}
      <PlayerKnown>
        <div class="card">
          <NameForm label="Your name" />
        </div>
      </PlayerKnown>
      <section class="card">
        <h2>Another device</h2>
        <p>
          Open your recovery link there to bring your name, stats, groups and today's games. Keep it private: whoever
          has it can play as you.
        </p>
        {secret ? (
          <>
            <ShareButton
              key={secret}
              link
              secret
              label="Copy the link"
              what="Recovery link"
              text={`${location.origin}/recover#${secret}`}
            />
            <button onClick={() => setQuestion(replaceLink)}>Replace the link</button>
          </>
        ) : (
          <ActionButton work={() => fetchLink(false)}>Show my recovery link</ActionButton>
        )}
      </section>
      <OpenLink />
      <section class="card">
        <h2>Your data</h2>
        <div class="actions">
          <ActionButton work={download}>Download</ActionButton>
          <button onClick={() => setQuestion(deleteAll)}>Delete it all</button>
        </div>
      </section>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
