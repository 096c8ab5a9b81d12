import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { useApp } from "../../app/app";
import { Loaded } from "../../app/load";
import { challengePath } from "../../play/links";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { Attempts, labelled } from "./attempts";
import { deleteSet } from "./deletion";
import { nameOfSet, summaryOf } from "./list";
import { useLiveTable, type SetWithTable } from "./live-table";
import { Redirect } from "./redirect";
import { SetResults } from "./set-results";

export function Results({ id }: { id: string }): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  const [question, setQuestion] = useState<Question>();
  const loaded = useLiveTable(id);
  const { data, reload } = loaded;
  if (data?.firstDay) return <Redirect to={`/dailies/${id}`} />;

  const deletion = (isChallenge: boolean): Question => ({
    title: isChallenge ? t("Delete the challenge") : t("Delete the set"),
    text: isChallenge
      ? t("It will leave your list, with its attempts. Its link and its board will keep working.")
      : t(
          "Its words and every pupil's results will be deleted, and its code will stop working. This cannot be undone.",
        ),
    action: t("Delete"),
    work: () => deleteSet(api, id).then(() => route("/sets", true)),
  });

  return (
    <Page title={data ? nameOfSet(data) : t("Results")} lead={data && summaryOf(data)}>
      <Loaded from={loaded}>
        {(results) => (
          <>
            {results.isChallenge ? (
              <ChallengeResults results={results} />
            ) : (
              <SetResults results={results} reload={reload} ask={setQuestion} />
            )}
            <div class="actions">
              <a class="button" href="/sets">
                {t("Sets and challenges")}
              </a>
              <button onClick={() => setQuestion(deletion(results.isChallenge))}>
                {deletion(results.isChallenge).title}
              </button>
            </div>
          </>
        )}
      </Loaded>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}

function ChallengeResults({ results }: { results: SetWithTable }): VNode {
  const { game, code } = results;
  const games = labelled(results).map(({ label, games: [attempt = null] }) => ({ heading: label, attempt }));
  return (
    <>
      {games.length === 0 ? (
        <p class="card empty">{t("Nobody has tried it yet. This page updates by itself.")}</p>
      ) : (
        <Attempts games={games} />
      )}
      <ShareButton
        link
        label={t("Share the challenge")}
        what={t("Challenge link")}
        copied={t("Challenge link copied to the clipboard.")}
        text={location.origin + challengePath(game, code)}
      />
      <a class="button" href={`/leaderboard?mode=${game}&challenge=${code}`}>
        {t("Challenge board")}
      </a>
    </>
  );
}
